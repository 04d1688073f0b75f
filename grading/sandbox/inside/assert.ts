// A port of Node's `assert` that runs without Node.
// @ts-expect-error -- it comes without typings
export { default } from 'assert/';
