// The student's command. The handout has it as one bundle, which `bin/home.js` starts.
import { homeCommands } from '../home/commands';
import { homeAssignment, homeSettings } from '../home/project';
import { runProgram } from '../support/command-line';

void runProgram(homeCommands(homeAssignment(), homeSettings()));
