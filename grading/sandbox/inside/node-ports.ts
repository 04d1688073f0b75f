// These ports of Node's modules and classes run without Node. They are loaded only if code uses one.
export { AbortController, AbortSignal } from 'node-abort-controller/index.js';
// @ts-expect-error -- it comes without typings
export { default as assert } from 'assert/';
export { Buffer } from 'buffer/';
// @ts-expect-error -- it comes without typings
export { default as EventEmitter } from 'events/';
// @ts-expect-error -- it comes without typings
export { inherits, promisify } from 'util/';
