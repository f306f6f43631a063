# Bash completion for arcade, connectfour and connectN.
# shellcheck shell=bash

# Sets `specifications` for a program, or a program and its command: --flag, --option=VALUE, FILE,
# or a word that may be given.
_arcade_specify() {
  case $1 in
# @BASH_CASES@
  esac
}

# Sets `takes` to what that option is followed by, if anything.
_arcade_takes() {
  local entry
  takes=
  for entry in "${specifications[@]}"; do
    [[ $entry != "$1"=* ]] || takes=${entry#*=}
  done
}

# Offers those of the words that go on from `word`. Readline replaces only `part`, which is what
# follows the last = or colon.
_arcade_offer() {
  local candidate
  for candidate; do
    [[ $candidate != "$word"* ]] || COMPREPLY+=("${candidate#"${word%"$part"}"}")
  done
}

_arcade() {
  local program=${1##*/} part=$2 line=${COMP_LINE:0:COMP_POINT}
  local specifications=() commands=() words=() word takes='' i
  [[ $program != arcade ]] || commands=(@COMMAND_NAMES@)
  COMPREPLY=()
  # shellcheck disable=SC2162  # a backslash keeps a space within its word
  IFS=$' \t' read -a words <<<"$line."
  _arcade_specify "$program"
  for ((i = 1; i < ${#words[@]} - 1; ++i)); do
    if [[ -z $takes && " ${commands[*]} " == *" ${words[i]} "* ]]; then
      _arcade_specify "$program ${words[i]}"
      commands=()
    fi
    _arcade_takes "${words[i]}"
  done
  word=${words[i]%.}
  if [[ -z $takes && $word == --*=* ]]; then
    _arcade_takes "${word%%=*}"
    word=${word#*=}
  fi

  if [[ $takes == *'|'* ]]; then
    IFS='|' read -ra words <<<"$takes"
    _arcade_offer "${words[@]}"
  elif [[ $takes == DIR ]]; then
    compopt -o dirnames
  elif [[ $takes == FILE || (-z $takes && $word != -* && " ${specifications[*]} " == *' FILE '*) ]]; then
    compopt -o default
  elif [[ -z $takes && $word != -* && ${#commands[@]} -gt 0 ]]; then
    _arcade_offer "${commands[@]}"
  elif [[ -z $takes ]]; then
    _arcade_offer "${specifications[@]%%=*}"
  fi
}

complete -F _arcade arcade connectfour connectN
