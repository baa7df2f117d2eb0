import base from './base.css?inline'

const sheets = import.meta.glob<string>('./*/**/*.css', {
  query: '?inline',
  import: 'default',
  eager: true,
})

/** The host serves one script and no style sheet. */
export function installStyles(plugin: string): () => void {
  const style = document.createElement('style')
  style.dataset.plugin = plugin
  style.textContent = base + Object.values(sheets).join('')
  document.head.append(style)
  return () => style.remove()
}
