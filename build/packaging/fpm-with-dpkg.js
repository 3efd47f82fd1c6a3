#!/usr/bin/env node
// Takes electron-builder's call to fpm, which Debian does not package, and makes the same deb with dpkg-deb.
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { runStep } from '../launcher/programs.js'

const text = /** @type {const} */ ({ type: 'string', default: '' })
// An option that is not listed stops the build, so nothing in the configuration is dropped unseen.
const { values, positionals: copies } = parseArgs({
  allowPositionals: true,
  options: {
    'input-type': { ...text, short: 's' },
    'output-type': { ...text, short: 't' },
    force: { type: 'boolean' },
    depends: { type: 'string', short: 'd', multiple: true },
    'deb-recommends': { type: 'string', multiple: true },
    'deb-compression': text,
    'deb-priority': text,
    'after-install': text,
    'after-remove': text,
    architecture: text,
    category: text,
    description: text,
    iteration: text,
    license: text,
    maintainer: text,
    name: text,
    package: text,
    url: text,
    vendor: text,
    version: text,
  },
})

/** @param {string} tree */
function controlFile(tree) {
  const fields = {
    Package: values.name,
    Version: [values.version, values.iteration].filter(Boolean).join('-'),
    Architecture: values.architecture,
    Maintainer: values.maintainer,
    'Installed-Size': Number.parseInt(runStep('du', ['-sk', tree])),
    Depends: values.depends?.join(', '),
    Recommends: values['deb-recommends']?.join(', '),
    Section: values.category,
    Priority: values['deb-priority'],
    Homepage: values.url.startsWith('http') && values.url,
    Description: values.description,
  }
  return Object.entries(fields)
    .flatMap(([name, value]) => (value ? `${name}: ${value}\n` : []))
    .join('')
}

const tree = mkdtempSync(join(tmpdir(), 'pk-deb-'))
try {
  for (const copy of copies) {
    const sign = copy.lastIndexOf('=')
    cpSync(copy.slice(0, sign), join(tree, copy.slice(sign + 1)), { recursive: true, verbatimSymlinks: true })
  }
  mkdirSync(join(tree, 'DEBIAN'))
  writeFileSync(join(tree, 'DEBIAN/control'), controlFile(tree))
  for (const [name, script] of Object.entries({ postinst: values['after-install'], postrm: values['after-remove'] })) {
    cpSync(script, join(tree, 'DEBIAN', name))
    chmodSync(join(tree, 'DEBIAN', name), 0o755)
  }
  // Whatever the builder's umask, every user may read the installed app and only root may change it.
  runStep('chmod', ['-R', 'u+w,go=rX', tree])
  runStep('dpkg-deb', ['--root-owner-group', `-Z${values['deb-compression']}`, '--build', tree, values.package])
} finally {
  rmSync(tree, { recursive: true, force: true })
}
