# Fish completion for arcade, connectfour and connectN.

# Whether the line is within that command or, without an argument, within none.
function __arcade_in
    if set -q argv[1]
        __fish_seen_subcommand_from $argv
    else
        not __fish_seen_subcommand_from @COMMAND_NAMES@
    end
end

complete -c arcade -c connectfour -c connectN -f
# @FISH_COMPLETIONS@
