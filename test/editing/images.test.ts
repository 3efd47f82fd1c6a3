import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { note, profile, scratchFolder, scratchProject, VAULT } from '../support/projects'

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')
const NOTE = `${VAULT}/rules/rule-a.md`
const image = (name: string, bytes: Buffer = PNG) => ({ note: NOTE, name, base64: bytes.toString('base64') })
const vault = (files = {}) => scratchProject({ ...profile(), ...note('rule', 'rule-a'), ...files })

test('an attached image is stored once, and its link follows the note to another folder', async () => {
  const project = vault()
  const { path, markdown } = await project.call('attachImage', image('../架构 [v2].JPG'))
  expect(path).toMatch(/^\.project-knowledge\/attachments\/架构-v2-[\da-f]{8}\.png$/)
  expect(project.bytes(path)).toEqual(PNG)
  expect(await project.call('attachImage', image('../架构 [v2].JPG'))).toMatchObject({ path, change: null })

  project.write({ [NOTE]: `${project.read(NOTE)}\n${markdown}\n` })
  await project.call('archive', { id: 'rule-a' })
  const moved = `${VAULT}/incubating/rules/rule-a.md`
  const source = /!\[.*\]\((.*)\)/.exec(project.read(moved))![1]!
  expect(source).toBe(path.replace(VAULT, '../..'))
  expect((await project.call('readImage', { note: moved, source })).url).toContain(PNG.toString('base64'))
})

test('a stored image that was changed since is not replaced', async () => {
  const project = vault()
  const first = await project.call('attachImage', image('image.png'))
  project.write({ [first.path]: 'drawn on' })
  const second = await project.call('attachImage', image('image.png'))
  expect(second.path).toMatch(/attachments\/rule-a-[\da-f]{8}-2\.png$/)
  expect(project.read(first.path)).toBe('drawn on')
})

test('what is too large or no image is refused, and nothing is written', async () => {
  const project = vault()
  const before = project.snapshot()
  const large = Buffer.concat([PNG, Buffer.alloc(5 * 1024 * 1024)])
  await expect(project.call('attachImage', image('big.png', large))).rejects.toThrow(/big.png is larger .* 5 MiB/)
  await expect(project.call('attachImage', image('a.png', Buffer.from('<html><svg>')))).rejects.toThrow(/not a PNG/)
  expect(project.snapshot()).toEqual(before)
})

test('a bare name is found anywhere in the vault, but never through a link that leaves the project', async () => {
  const project = vault({ [`${VAULT}/media/2026/Pasted image.png`]: PNG })
  const outside = scratchFolder()
  writeFileSync(join(outside, 'private.png'), PNG)
  symlinkSync(outside, join(project.root, VAULT, 'attachments'), 'junction')
  const read = (source: string) => project.call('readImage', { note: NOTE, source })

  expect((await read('Pasted image.png')).url).toMatch(/^data:image\/png/)
  await expect(read('private.png')).rejects.toThrow(/does not exist/)
  await expect(read('../attachments/private.png')).rejects.toThrow(/not inside the project/)
  await expect(project.call('attachImage', image('a.png'))).rejects.toThrow(/not inside the project/)
})
