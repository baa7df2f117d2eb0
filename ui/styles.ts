/** The build puts every style sheet here, since the host serves one script and nothing beside it. */
const SHEET = '/* bundled styles */'

export function installStyles(plugin: string): () => void {
  const style = document.createElement('style')
  style.dataset.plugin = plugin
  style.textContent = SHEET
  document.head.append(style)
  return () => style.remove()
}
