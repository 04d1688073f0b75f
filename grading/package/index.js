// What a test gets from the package under plain Jest. While grading, the harness supplies its own.
'use strict';

exports.graded = (title, options, body) => {
  // The id in front lets `jest -t` choose a test by it.
  globalThis.test(options.id ? `${options.id}: ${title}` : title, body);
};
