import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { MAX_JSON_BYTES } from '../../../src-main/base/limits'
import { startServer } from '../../../src-main/faces/web/server'
import { note, VAULT } from '../../support/projects'
import { servedProject } from './support'

const REJECT = '/api/governance/reject'

describe('access', () => {
  test('nothing of the project is read or changed without the token of this run', async () => {
    const { project, server, options, ask, post } = await servedProject()
    const other = await startServer(options)
    onTestFinished(() => other.stop())
    const before = project.snapshot()

    for (const token of [null, other.token, server.token.slice(1), 'é'.repeat(server.token.length)]) {
      const answers = await Promise.all([
        ...['/', '/api/events', '/rules/rule-one.md', '/assets/missing.js'].map((path) => ask(path, { token })),
        post('/api/studio/listProjects', undefined, { token }),
        post(REJECT, { nodeId: 'rule-one' }, { token }),
      ])
      expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 401))
      for (const { text } of answers) expect(text).toContain('pk serve')
    }
    expect(project.snapshot()).toEqual(before)
    expect(server.url).toBe(`http://127.0.0.1:${server.port}/?token=${server.token}`)
    expect((await post(`${REJECT}?token=${server.token}`, { nodeId: 'rule-one' }, { token: null })).status).toBe(200)
  })

  test('another host name or origin is refused even with the token, and a tunnel is not', async () => {
    const { project, server, ask, post } = await servedProject()
    const before = project.snapshot()
    const strangers = [
      { host: `shop.invalid:${server.port}` },
      { host: `localhost.shop.invalid:${server.port}` },
      { host: 'shop.invalid', origin: 'http://shop.invalid' },
      { origin: 'http://shop.invalid' },
      { origin: 'http://127.0.0.1' },
      { origin: 'null' },
    ]
    for (const headers of strangers) {
      expect((await post(REJECT, { nodeId: 'rule-one' }, { headers })).status, JSON.stringify(headers)).toBe(403)
      expect((await ask('/assets/app.js', { headers })).status).toBe(403)
    }
    expect(project.snapshot()).toEqual(before)
    expect((await ask('/', { headers: { host: 'localhost:9000', origin: 'http://localhost:9000' } })).status).toBe(200)
  })

  test('a body over the limit is refused, whether or not it states its length', async () => {
    const { ask } = await servedProject()
    const full = Buffer.from('{"nodeId": "rule-one"}'.padEnd(MAX_JSON_BYTES))
    const space = Buffer.from(' ')

    for (const body of [Buffer.concat([full, space]), [full, space]]) {
      const answer = await ask(REJECT, { body })
      expect([answer.status, answer.json()]).toEqual([413, { ok: false, error: expect.stringContaining('8 MiB') }])
    }
    expect((await ask(REJECT, { body: full })).status).toBe(200)
  })

  test('a busy port is named, with a way out', async () => {
    const { server, options } = await servedProject()
    await expect(startServer({ ...options, port: server.port })).rejects.toMatchObject({
      code: 'busy',
      message: expect.stringMatching(`Port ${server.port} is in use.*pk serve 0`),
    })
  })
})

describe('files', () => {
  test('the page comes with a strict policy and a nonce of its own, and its assets need no token', async () => {
    const { ask } = await servedProject()
    const [page, again] = [await ask('/'), await ask('/')]
    const policy = page.headers['content-security-policy']

    expect(policy).toMatch(/^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/)
    expect(policy).not.toMatch(/unsafe|\*|https?:/)
    expect(policy).toContain(`'nonce-${/nonce="(.*)"/.exec(page.text)![1]}'`)
    expect(again.text).not.toBe(page.text)
    expect(page.headers).toMatchObject({ 'referrer-policy': 'no-referrer', 'cache-control': 'no-store' })
    expect(await ask('/assets/app.js', { token: null })).toMatchObject({ status: 200, text: 'export {}' })
  })

  test("a vault's files are served by their encoded names, as text that cannot run", async () => {
    const files = { [`${VAULT}/assets/a #1 100%.html`]: '<script>1</script>', 'private.md': 'not in the vault' }
    const { project, ask } = await servedProject(files)
    symlinkSync(join(project.root, 'private.md'), join(project.root, VAULT, 'link.md'))

    expect((await ask(encodeURI('/rules/rule-缓存.md'))).text).toBe(project.read(`${VAULT}/rules/rule-缓存.md`))
    expect(await ask(`/assets/${encodeURIComponent('a #1 100%.html')}`)).toMatchObject({
      text: '<script>1</script>',
      headers: {
        'content-type': 'text/plain; charset=utf-8',
        'content-security-policy': expect.stringContaining('sandbox'),
      },
    })
    for (const path of ['/none.md', '/rules', '/link.md', '/../private.md', '/..%2Fprivate.md', '/%E0', '/%00', '//']) {
      expect((await ask(path)).status, path).toBe(404)
    }
  })
})

describe('the studio', () => {
  test('works on the served project only, remembers nothing, and hears of outside changes', async () => {
    const { project, options, post, listen } = await servedProject()
    const { projects } = (await post('/api/studio/listProjects')).json().value
    const projectId = projects[0].id
    const show = async (projectId: string) =>
      (await post('/api/studio/call', { projectId, name: 'show', input: { id: 'rule-one' } })).json()
    const events = await listen()

    expect(projects).toMatchObject([{ root: project.root, state: 'ready' }])
    expect((await show(projectId)).value).toContain('Title of rule-one')
    expect((await show(project.root)).error.code).toBe('no-project')
    const outside = { projectId, path: '../x', editor: 'zed', line: 1 }
    expect((await post('/api/studio/editorLink', outside)).json().error.code).toBe('outside-project')
    for (const name of ['openDropped', 'constructor']) expect((await post(`/api/studio/${name}`, [])).status).toBe(404)
    expect(existsSync(options.dataFolder)).toBe(false)

    await expect.poll(() => events).toContainEqual({ kind: 'changed', projectId, paths: [] })
    project.write(note('rule', 'rule-one', { title: 'Changed outside' }))
    await expect
      .poll(() => events)
      .toContainEqual({ kind: 'changed', projectId, paths: [`${VAULT}/rules/rule-one.md`] })
    expect((await show(projectId)).value).toContain('Changed outside')
  })
})

test('a notice from before any page listened reaches the first one', async () => {
  const { post, listen } = await servedProject({ [`${VAULT}/settings.json`]: '{ "format": 2 }' })
  const [{ id: projectId }] = (await post('/api/studio/listProjects')).json().value.projects
  await post('/api/studio/call', { projectId, name: 'outline', input: {} })
  const events = await listen()
  await expect
    .poll(() => events)
    .toContainEqual({ kind: 'notice', projectId, message: expect.stringContaining('format 2') })
})
