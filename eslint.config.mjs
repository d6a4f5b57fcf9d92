import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const FILE_WRITERS =
  '^(write|append|rename|rm|unlink|mkdir|copyFile|cp|link|symlink|truncate|ftruncate|chmod|utimes|createWriteStream)';

export default defineConfig(
  { ignores: ['dist', 'out', 'test/fixtures'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['test/**', 'scripts/**'], extends: [ts.configs.recommended] },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.ts', 'webview/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'max-lines': ['error', { max: 300, skipBlankLines: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/core/store/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(node:)?fs(/promises)?$',
              importNamePattern: `${FILE_WRITERS}|^(default|promises)$`,
              message: 'Only src/core/store writes files.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['src/core/**/*.ts'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['env', 'argv', 'cwd', 'stdout', 'stderr', 'exit'].map((property) => ({
          object: 'process',
          property,
          message: 'The core gets what it needs from its Context.',
        })),
      ],
    },
  },
);
