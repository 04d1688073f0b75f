// The command behind the handout's npm scripts.
'use strict';
require('./install');
require('./register');
require('../cli/home');
