// The `upgrades` of a level file.
import * as z from 'zod/mini';
import { didYouMean } from '../../../../formats/nearest.ts';
import { isAbility, UPGRADE_NAMES } from './list.ts';

const upgradeName = z.enum(UPGRADE_NAMES, {
  error: ({ input }) =>
    typeof input === 'string'
      ? didYouMean(input, 'upgrade', UPGRADE_NAMES)
      : 'must be the name of an upgrade, such as "pierce"',
});

export const upgradesSchema = z
  .array(upgradeName, { error: 'must be a list of upgrades, such as ["pierce", "dash"]' })
  .check(
    z.refine((names) => new Set(names.filter((name) => isAbility(name))).size <= 1, {
      error: `the move "use" has room for one ability; keep one of ${UPGRADE_NAMES.filter(isAbility).join(', ')}`,
    }),
  );
