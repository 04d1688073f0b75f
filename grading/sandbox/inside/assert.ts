// A port of Node's `assert` that runs without Node. The handout gets this file with it built in.
// @ts-expect-error -- it comes without typings
export { default } from 'assert/';
