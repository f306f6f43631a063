#compdef arcade connectfour connectN

# Sets `specifications` for a program, or a program and its command.
_arcade_specify() {
  case $1 in
# @ZSH_CASES@
  esac
}

_arcade() {
  local curcontext=$curcontext state state_descr line outcome=1
  local -A opt_args
  local -a specifications games_and_tools=(
# @ZSH_COMMANDS@
  )
  _arcade_specify $service
  if [[ $service == arcade ]]; then
    specifications+=('1:command:->command' '*::argument:->argument')
  elif [[ $service == connectN ]]; then
    specifications+=('::in a row: ' '::rows: ' '::columns: ')
  fi
  _arguments -C $specifications && outcome=0
  if [[ $state == command ]]; then
    _describe command games_and_tools && outcome=0
  elif [[ $state == argument ]]; then
    specifications=()
    _arcade_specify "arcade $words[1]"
    _arguments $specifications && outcome=0
  fi
  return outcome
}

_arcade "$@"
