import assert from 'node:assert/strict';
import { slugify } from '../../src/core/base/text';

describe('a slug', () => {
  it('has the same words whether or not a rarer letter stands beside them', () => {
    for (let code = 0; code < 0xd800; code++) {
      const text = `a${String.fromCharCode(code)}b`;
      assert.equal(`${slugify(text)}-é`, slugify(`${text} é`));
    }
  });
});
