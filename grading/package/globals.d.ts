// Tells TypeScript of Jest's globals, for tests that do not import them from '@jest/globals'.
type JestGlobals = typeof import('@jest/globals');

declare const describe: JestGlobals['describe'];
declare const test: JestGlobals['test'];
declare const it: JestGlobals['it'];
declare const expect: JestGlobals['expect'];
declare const jest: JestGlobals['jest'];
declare const beforeAll: JestGlobals['beforeAll'];
declare const beforeEach: JestGlobals['beforeEach'];
declare const afterEach: JestGlobals['afterEach'];
declare const afterAll: JestGlobals['afterAll'];
declare const xdescribe: JestGlobals['xdescribe'];
declare const xtest: JestGlobals['xtest'];
declare const xit: JestGlobals['xit'];
