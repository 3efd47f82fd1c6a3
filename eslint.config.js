import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { importDirection } from './build/import-direction.js'

export default defineConfig(
  globalIgnores(['out/', 'dist/', 'test-results/', 'seed/', 'templates/', 'test/fixtures/']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'Await it: otherwise the test passes before the property fails.',
        },
      ],
    },
  },
  {
    files: ['src-*/**/*.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  {
    // ESLint's TypeScript cannot read .vue files, so it takes every imported component for `any`. vue-tsc checks them.
    files: ['src-renderer/**/*.ts'],
    rules: { '@typescript-eslint/no-unsafe-argument': 'off', '@typescript-eslint/no-unsafe-assignment': 'off' },
  },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/recommended-error']],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      // Prettier owns the layout, and vue-tsc finds undefined names.
      ...vue.configs['no-layout-rules'].rules,
      'no-undef': 'off',
      'vue/block-lang': ['error', { script: { lang: 'ts' } }],
      // An optional prop's type already says that it may be undefined.
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['src-*/**/*.{ts,vue}'],
    plugins: { pk: { rules: { 'import-direction': importDirection } } },
    rules: {
      'pk/import-direction': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
)
