import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseScenario, runScenario } from '../../src/engine/app';

const folder = new URL('../scenarios/', import.meta.url);

describe.each(readdirSync(folder))('%s', (name) => {
  const scenarios = [JSON.parse(readFileSync(new URL(name, folder), 'utf8'))].flat();
  test.each(scenarios.map((given) => [given.title, given]))('%s', (_, given) => {
    expect(runScenario(parseScenario(given).scenario).failures).toEqual([]);
  });
});
