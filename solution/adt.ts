// The solution uses the same types that students are given.
export * from '../starter/adt';
