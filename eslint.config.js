import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

// `npm run check` lints in three runs: one would hold every package's types, and pass Node's heap.
export default defineConfig(
  globalIgnores(['**/dist/', 'coverage/', 'packages/api-client/src/generated.ts']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  {
    files: [
      '{services/*,packages/{platform,events,connector-kit},packages/connectors/*}/src/**/*.ts',
    ],
    ignores: ['**/*.test.ts', 'packages/platform/src/clock.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "MemberExpression[object.name='Date'][property.name='now'], " +
            "NewExpression[callee.name='Date'][arguments.length=0]",
          message: 'Replicas must agree on the time: use clock.now() from @catraca/platform.',
        },
      ],
    },
  },
  {
    files: ['packages/console/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: '@mantine/core',
          importNames: ['AppShell', 'Flex', 'Grid', 'SimpleGrid'],
          message: 'It injects a <style> element, which the content security policy forbids.',
        },
      ],
    },
  },
  // Jest loads these as CommonJS.
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['**/*.test.ts', '**/test/**', 'tests/{deployment,e2e,fuzz}/**'],
    languageOptions: { globals: globals.jest },
  },
);
