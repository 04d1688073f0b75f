// Jest's own mock functions, bundled apart since few test files use them.
export { ModuleMocker } from 'jest-mock';
