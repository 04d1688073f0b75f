// The handout's npm scripts run this command. `commands.js` is made when the handout is built.
'use strict';
const here = require('./here');

here.require('./install').installAll(require('path').dirname(here.root));
here.require('./commands');
