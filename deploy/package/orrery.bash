# Completion for bash. It reads the program's own help, so it cannot fall behind.
_orrery() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} program=${COMP_WORDS[0]}
  local help subcommands choices typed chosen=()
  help=$("$program" --help 2>/dev/null)
  for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}" ''; do
    subcommands=$(sed -n '/^Subcommands:/,$s/^  \([a-z-]\+\).*/\1/p' <<<"$help")
    [[ $typed ]] && grep -qxFe "$typed" <<<"$subcommands" || break
    chosen+=("$typed")
    help=$("$program" "${chosen[@]}" --help 2>/dev/null)
  done

  if [[ $before == --set ]]; then
    choices=$("$program" serve --help | sed -n '/^Settings:/,$s/^  \(.*\)/\1=/p')
    compopt -o nospace 2>/dev/null
  elif [[ $word == -* ]]; then
    choices=$(sed -n 's/^  \(-.,\)\?\(--[a-z-]\+\).*/\2/p' <<<"$help")
  else
    # With none, bash offers files.
    choices=$subcommands
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _orrery orrery
