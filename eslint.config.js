import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/', 'data/'] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, globals: globals.nodeBuiltin },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 500],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
];
