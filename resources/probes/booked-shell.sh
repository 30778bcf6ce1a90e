#!/bin/sh
# Becomes the user's interactive login shell, with variables that are set after its start-up files, which may set them too.
# $1: what to say first. $2: the line that sets them in sh. $3: the same in csh. $4: the same in fish.
# shellcheck disable=SC2016

printf '%s\n' "$1"
eval "$2"
shell=${SHELL:-/bin/sh}
[ "${shell##*/}" != fish ] || exec "$shell" -l -i -C "$4"

# The others have no such option. Each gets a start-up file of ours, which removes itself and reads the user's own.
GPUDESK_START=$(mktemp -d) || exec "$shell" -l
export GPUDESK_START
tidy='rm -r "$GPUDESK_START"; unset GPUDESK_START'

case ${shell##*/} in
bash)
    printf '%s\n' "$tidy" '[ ! -r /etc/profile ] || . /etc/profile' \
        'if [ -r ~/.bash_profile ]; then . ~/.bash_profile; elif [ -r ~/.bash_login ]; then . ~/.bash_login' \
        'elif [ -r ~/.profile ]; then . ~/.profile; fi' "$2" >"$GPUDESK_START/rc"
    exec "$shell" --rcfile "$GPUDESK_START/rc" -i
    ;;
zsh)
    printf '%s\n' "$tidy" 'ZDOTDIR=$GPUDESK_HOME; unset GPUDESK_HOME; [[ -n $ZDOTDIR ]] || unset ZDOTDIR' \
        '[[ ! -r ${ZDOTDIR:-~}/.zshenv ]] || . ${ZDOTDIR:-~}/.zshenv' \
        "gpudesk_select() { $2; precmd_functions=(\${precmd_functions:#gpudesk_select}) }" \
        'precmd_functions+=(gpudesk_select)' >"$GPUDESK_START/.zshenv"
    exec env GPUDESK_HOME="$ZDOTDIR" ZDOTDIR="$GPUDESK_START" "$shell" -l -i
    ;;
*csh)
    printf '%s\n' 'set home = "$GPUDESK_HOME"' 'rm -r "$GPUDESK_START"' 'unsetenv GPUDESK_START GPUDESK_HOME' \
        'if (-r /etc/csh.login) source /etc/csh.login' \
        'if ($?tcsh && -r ~/.tcshrc) then' 'source ~/.tcshrc' 'else if (-r ~/.cshrc) then' 'source ~/.cshrc' endif \
        'if (-r ~/.login) source ~/.login' "$3" >"$GPUDESK_START/.cshrc"
    exec env GPUDESK_HOME="$HOME" HOME="$GPUDESK_START" "$shell" -i
    ;;
*)
    printf '%s\n' "$tidy; unset ENV" "$2" >"$GPUDESK_START/rc"
    exec env ENV="$GPUDESK_START/rc" "$shell" -l -i
    ;;
esac
