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
  {
    files: ['net/admin/dashboard/*.js'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property, message: 'Use dom.js.' })),
      ],
    },
  },
];
