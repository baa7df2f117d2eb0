import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  modify,
  type Node,
  type ParseError,
  parseTree,
} from 'jsonc-parser'
import { DOTTED_THOUSANDS } from '../contract/values.ts'

// JSON as people edit it, with comments and trailing commas.

export class BrokenJson extends Error {
  readonly place: { line: number; column: number }

  constructor(textBefore: string) {
    super('broken JSON')
    const lines = textBefore.split(/\r\n?|\n/)
    this.place = { line: lines.length, column: lines.at(-1)!.length + 1 }
  }
}

const treeOf = (text: string, errors: ParseError[] = []) =>
  parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })

/** `32.000` goes on as text, since the number 32 no longer shows that it may have meant 32,000. */
function keepDottedThousands(node: Node, text: string): void {
  const source = node.type === 'number' ? text.slice(node.offset, node.offset + node.length) : ''
  if (DOTTED_THOUSANDS.test(source)) Object.assign(node, { value: source })
  for (const child of node.children ?? []) keepDottedThousands(child, text)
}

/** Undefined for a text with nothing but comments. */
export function parseCommented(text: string): unknown {
  const errors: ParseError[] = []
  const tree = treeOf(text, errors)
  if (errors[0]) throw new BrokenJson(text.slice(0, errors[0].offset))
  if (tree) keepDottedThousands(tree, text)
  return tree && structuredClone(getNodeValue(tree))
}

function propertyAt(text: string, path: string[]): Node | undefined {
  const tree = treeOf(text)
  return tree && findNodeAtLocation(tree, path)?.parent
}

export const hasKey = (text: string, path: string[]): boolean => !!propertyAt(text, path)

function commaAfter(text: string, node: Node | undefined): number | undefined {
  const scanner = createScanner(text, true)
  scanner.setPosition(node ? node.offset + node.length : text.length)
  scanner.scan()
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined
}

/** The library's own removal takes the neighbours' comments with it, and can leave `{,}`. */
function withoutFirst(text: string, path: string[]): string {
  const property = propertyAt(text, path)
  if (!property) return text
  const comma = commaAfter(text, property) ?? commaAfter(text, property.parent!.children!.at(-2))
  const indent = /(\r?\n[ \t]*)?$/.exec(text.slice(0, property.offset))![0].length
  const isAloneOnLine = /^,?\r?\n/.test(text.slice(property.offset + property.length))
  const offset = property.offset - (isAloneOnLine ? indent : 0)
  return applyEdits(text, [
    { offset, length: property.offset + property.length - offset, content: '' },
    ...(comma === undefined ? [] : [{ offset: comma, length: 1, content: '' }]),
  ])
}

/** Sets a key, or removes it for `undefined`, and leaves the rest of the text as it is. */
export function withKey(text: string, path: string[], value: unknown): string {
  // Of a key that is written twice, reading takes the last and editing the first.
  const doubled = path
    .map((_, depth) => path.slice(0, depth + 1))
    .find((each) => hasKey(withoutFirst(text, each), each))
  if (doubled) return withKey(withoutFirst(text, doubled), path, value)
  if (value === undefined) return withoutFirst(text, path)
  // At the end, a new key would come between the last one and its comment.
  const options = { getInsertionIndex: () => 0, formattingOptions: { insertSpaces: true, tabSize: 2 } }
  return applyEdits(text, modify(text, path, value, options))
}
