import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// A folder may import only from those before it. See docs/architecture.md.
const layers = ['games', 'match', 'odds', 'bots', 'coach', 'rooms', 'text'];
const hosts = ['server', 'cli', 'web'];

const folders = (names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  message: 'Imports point up the list of layers, and hosts do not import each other.',
});
const nodeModules = { regex: '^node:', message: 'This code also runs in a browser.' };
const hostGlobals = ['window', 'document', 'navigator', 'localStorage', 'process', 'Buffer'];

function boundary(folder, patterns, globals = []) {
  return {
    files: [`src/${folder}/**`],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...globals],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  layers.map((layer, index) =>
    boundary(layer, [folders([...layers.slice(index + 1), ...hosts]), nodeModules], hostGlobals),
  ),
  boundary('server', [folders(['cli', 'web'])]),
  boundary('cli', [folders(['web'])]),
  boundary('web', [folders(['server', 'cli']), nodeModules]),
);
