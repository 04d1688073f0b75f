#!/usr/bin/env node
'use strict';
require('./register');
require('../commands/war');
