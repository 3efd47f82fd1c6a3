// Each script hands the typed words to pk as arguments. Completion libraries pass them through `eval`, which would run
// whatever a task's text quotes.
export const SCRIPTS: Record<string, string> = {
  bash: `_pk() {
  IFS=$'\\n' read -r -d '' -a COMPREPLY < <(pk completion words -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null | cut -f1)
  return 0
}
complete -o default -F _pk pk`,

  zsh: `#compdef pk
_pk() {
  local -a found
  found=(\${(f)"$(pk completion words -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  found=(\${found/$'\\t'/:})
  _describe pk found || _files
}
if [[ $funcstack[1] == _pk ]]; then _pk; else compdef _pk pk; fi`,

  fish: `function __pk_words
  set -l typed (commandline -opc)
  set -l current (commandline -ct)
  set -l found (pk completion words -- $typed[2..] "$current" 2>/dev/null)
  if set -q found[1]; printf '%s\\n' $found; else; __fish_complete_path "$current"; end
end
complete -c pk -f -a '(__pk_words)'`,
}
