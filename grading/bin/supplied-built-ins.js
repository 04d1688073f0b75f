// Supplies the built-ins of ES2025 that an older Node lacks. The sandbox loads this, and so do the
// student's commands that run code without a sandbox.
'use strict';
require('core-js/es/object/group-by');
require('core-js/es/map/group-by');
require('core-js/es/array/from-async');
require('core-js/es/promise/with-resolvers');
require('core-js/es/promise/try');
require('core-js/es/regexp/escape');
require('core-js/es/set');
require('core-js/es/iterator/from');
require('core-js/es/iterator/map');
require('core-js/es/iterator/filter');
require('core-js/es/iterator/take');
require('core-js/es/iterator/drop');
require('core-js/es/iterator/flat-map');
require('core-js/es/iterator/reduce');
require('core-js/es/iterator/to-array');
require('core-js/es/iterator/for-each');
require('core-js/es/iterator/some');
require('core-js/es/iterator/every');
require('core-js/es/iterator/find');
