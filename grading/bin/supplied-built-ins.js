// The built-ins of ES2025 that an older Node lacks. The sandbox loads this, and so do the
// student's commands that run code without a sandbox.
'use strict';
require('core-js/es/object/group-by');
require('core-js/es/map/group-by');
require('core-js/es/array/from-async');
require('core-js/es/promise/with-resolvers');
require('core-js/es/promise/try');
require('core-js/es/regexp/escape');
require('core-js/es/set');
require('core-js/es/iterator');
