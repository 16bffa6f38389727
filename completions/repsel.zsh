#compdef repsel repsel-tui
local -a offers=(${(f)"$(repsel complete "${(@)words[1,CURRENT]}")"})
if (( $#offers )); then
    offers=("${(@)offers/$'\t'/:}")
    _describe repsel offers
else
    _files
fi
