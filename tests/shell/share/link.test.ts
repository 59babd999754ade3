import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/kernel/problems.ts';
import { reachOf, webAddress } from '../../../src/shell/share/address.ts';
import { levelTextInLink, linkFor } from '../../../src/shell/share/link.ts';

const SITE = 'https://example.org/arcade/';
const LEVEL = { game: 'maze', name: 'Zoë’s <b>', map: ['###..###', '#P....R#', '###..###'] };
const hashOf = async (file) => new URL(await linkFor(file, SITE)).hash;

describe('a share link', () => {
  test('gives back the same level', async () => {
    const files = fc.record({
      name: fc.string({ unit: 'binary' }),
      map: fc.array(fc.stringMatching(/^[#.PR]{1,40}$/), { maxLength: 30 }),
      rules: fc.dictionary(fc.string(), fc.integer(), { noNullPrototype: true }),
    });
    const survives = async (file) => {
      expect(await levelTextInLink(await hashOf(file))).toBe(JSON.stringify(file));
    };
    await fc.assert(fc.asyncProperty(files, survives), { seed: 5, numRuns: 100 });
  });

  test('keeps the path of the site, and drops its query and fragment', async () => {
    expect(await linkFor(LEVEL, `${SITE}?game=maze#old`)).toMatch(
      /^https:\/\/example\.org\/arcade\/#level=1\.[\w-]+$/,
    );
  });

  test('in format 1 still opens', async () => {
    const text = await levelTextInLink('#level=1.eJyrVspNLFCyilYK0AtSiq0FACTUBIE');
    expect(JSON.parse(text)).toEqual({ map: ['P.R'] });
  });

  test('opens with the end of a sentence stuck to it', async () => {
    expect(await levelTextInLink(`${await hashOf(LEVEL)}).`)).toBe(JSON.stringify(LEVEL));
  });

  test('is refused wherever it is cut', async () => {
    const hash = await hashOf(LEVEL);
    for (let end = '#level='.length; end < hash.length; end++) {
      await expect(levelTextInLink(hash.slice(0, end))).rejects.toThrow(/damaged or cut short/);
    }
  });

  test('is never misread when a letter changes', async () => {
    const hash = await hashOf(LEVEL);
    for (let at = '#level=1.'.length; at < hash.length; at++) {
      const altered = hash.slice(0, at) + (hash[at] === 'x' ? 'y' : 'x') + hash.slice(at + 1);
      const outcome = await levelTextInLink(altered).catch((error) => error);
      if (!(outcome instanceof InputError)) expect(outcome).toBe(JSON.stringify(LEVEL));
    }
  });

  test('in a newer format asks for a newer release', async () => {
    await expect(levelTextInLink('#level=2.abcd')).rejects.toThrow(/format 2.*update Voltmaze/);
  });

  test('over the limit is refused, both ways', async () => {
    const noise = fc.sample(fc.uuid(), { seed: 1, numRuns: 6000 });
    await expect(linkFor({ noise }, SITE)).rejects.toThrow(/limit of 64 KiB.*as a file/);
    await expect(levelTextInLink(`#level=1.${'A'.repeat(70_000)}`)).rejects.toThrow(/64 KiB/);
  });

  test.each(['', '#', '#help'])('is not "%s"', async (hash) => {
    expect(await levelTextInLink(hash)).toBeUndefined();
  });
});

test.each([
  ['http://127.0.0.1:4180/', 'machine'],
  ['http://localhost/', 'machine'],
  ['http://[::1]:4180/', 'machine'],
  ['file:///games/index.html', 'machine'],
  ['http://192.168.1.20:4180/', 'network'],
  ['http://172.20.0.3/', 'network'],
  ['http://den.local/', 'network'],
  ['http://den:4180/', 'network'],
  ['http://172.32.0.3/', 'anyone'],
  ['https://localhost.example.org/', 'anyone'],
])('%s reaches: %s', (address, reach) => {
  expect(reachOf(address)).toBe(reach);
});

test.each([
  [' example.org/play/ ', 'https://example.org/play/'],
  ['example.org:8080', 'https://example.org:8080/'],
  ['http://example.org/?game=maze#x', 'http://example.org/'],
  ['javascript:void(0)', undefined],
  ['my site', undefined],
  ['', undefined],
])('the typed address "%s" is %s', (text, address) => {
  expect(webAddress(text)).toBe(address);
});
