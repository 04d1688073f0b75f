// Gives the properties a fixed seed under plain Jest, so that every run tries the same inputs.
import fc from 'fast-check';
import { PUBLIC_SEED } from '../run/properties';

fc.configureGlobal({ seed: PUBLIC_SEED });
