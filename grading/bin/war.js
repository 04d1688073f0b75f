#!/usr/bin/env node
'use strict';
const here = require('./here');

here.require('./install').installToRun(here.root);
here.require('./register');
here.require('../support/command-line').runProgram(here.require('../cli/war').war);
