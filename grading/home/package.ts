// The visible tests get these from 'war-harness' when plain Jest runs them in the handout.
export * from '../authoring';
export { graded } from '../package';
