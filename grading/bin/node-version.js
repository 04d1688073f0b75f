'use strict';
const version = process.versions.node.split('.').map(Number);

if (version[0] < 20 || (version[0] === 20 && version[1] < 19)) {
  console.error(
    'This needs Node 20.19 or later and you have ' +
      process.versions.node +
      ', so install the LTS version from https://nodejs.org and try again.', // prettier-ignore
  );
  process.exit(2);
}
