// The command behind the handout's npm scripts.
'use strict';
const here = require('./here');

here.require('./install').installAll(require('path').dirname(here.root));
here.require('./register');
here.require('../cli/home');
