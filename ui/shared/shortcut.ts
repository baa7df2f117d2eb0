const isMac = /Mac|iPhone|iPad/.test(navigator.platform)

/**
 * The host's own shortcuts in a browser take the same modifiers, and none takes the full stop.
 * Ctrl+. and most letters with Ctrl+Shift or Ctrl+Alt belong to Chinese input methods, QQ or WeChat.
 */
export const shortcut = {
  binding: { code: 'Period', modifiers: ['primary', 'alt'] },
  keys: isMac ? ['⌥', '⌘', '.'] : ['Ctrl', '+', 'Alt', '+', '.'],
}

export function isShortcut(event: KeyboardEvent): boolean {
  const isPrimary = isMac ? event.metaKey && !event.ctrlKey : event.ctrlKey && !event.metaKey
  // Windows reports AltGr as Ctrl+Alt, and with it some layouts type a character on this key.
  const isTyping = event.isComposing || (!isMac && event.getModifierState('AltGraph'))
  return event.code === shortcut.binding.code && isPrimary && event.altKey && !event.shiftKey && !isTyping
}
