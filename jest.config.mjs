export default {
  roots: ['<rootDir>/src', '<rootDir>/test/unit'],
  testMatch: ['**/test/unit/**/*.test.ts'],
  testEnvironment: 'jsdom',
  setupFiles: ['jest-canvas-mock'],
  // Transpile only: `isolatedModules` in tsconfig.json turns ts-jest's type check off.
  transform: { '\\.ts$': ['ts-jest', { tsconfig: { module: 'CommonJS', rootDir: '.' } }] },
  moduleNameMapper: {
    // Phaser's `main` is its source, which needs a WebGL debugger that it does not depend on.
    '^phaser$': '<rootDir>/node_modules/phaser/dist/phaser.js',
    '^phaser-input-system$': '<rootDir>/src/index.ts',
    '^phaser-input-system/(.+)$': '<rootDir>/src/$1/index.ts',
  },
  collectCoverageFrom: ['src/**/*.ts'],
  testTimeout: 30_000,
};
