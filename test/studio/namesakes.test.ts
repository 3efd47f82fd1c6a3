import { expect, test } from 'vitest'
import { distinctInitials } from '../../src-renderer/app/projects/initials'
import { distinctName } from '../../src-renderer/app/projects/namesakes'

test.each([
  [
    ['/w/api', '/w/web'],
    ['api', 'web'],
    ['Ap', 'We'],
  ],
  [
    ['/w/billing/api', '/w/shop/api'],
    ['api (billing)', 'api (shop)'],
    ['AB', 'AS'],
  ],
  [
    ['/a/src/api', '/b/src/api', '/c/api'],
    ['api (a/src)', 'api (b/src)', 'api (c)'],
    ['AA', 'AB', 'AC'],
  ],
  [
    ['C:\\shop\\api', 'D:\\shop\\api'],
    ['api (C:/shop)', 'api (D:/shop)'],
    ['AC', 'AD'],
  ],
  [
    ['/shop/api', '/w/shop/api'],
    ['api (shop)', 'api (w/shop)'],
    ['AS', 'AW'],
  ],
  [
    ['/w/web-shop', '/w/web-server', '/w/w1'],
    ['web-shop', 'web-server', 'w1'],
    ['W2', 'W3', 'W1'],
  ],
])('%j are told apart', (folders, names, letters) => {
  const all = folders.map((folder) => ({ folder, name: folder.replace(/.*[\\/]/, '') }))
  expect(all.map((one) => distinctName(one, all))).toEqual(names)
  expect(distinctInitials(names)).toEqual(letters)
})
