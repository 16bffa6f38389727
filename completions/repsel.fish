function __repsel_offers
    set -l typed (commandline -ct)
    repsel complete (commandline -opc) "$typed" | string match '*'
    or __fish_complete_path "$typed"
end
complete -c repsel -f -a '(__repsel_offers)'
complete -c repsel-tui -f -a '(__repsel_offers)'
