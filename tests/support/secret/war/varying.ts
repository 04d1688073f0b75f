// Mistakes are listed as they are under the default rules. Some also follow the variant.
import { DEFAULT_VARIANT, type Variant } from '../../variant';

const makers = new WeakMap<object, (variant: Variant) => object>();

/** An entry whose words or numbers depend on the rules is wrapped in this. */
export function varying<Entry extends object>(make: (variant: Variant) => Entry): Entry {
  const entry = make(DEFAULT_VARIANT);
  makers.set(entry, make);
  return entry;
}

export function forVariant<Entry extends object>(variant: Variant, entry: Entry): Entry {
  if (variant === DEFAULT_VARIANT) return entry;
  return (makers.get(entry)?.(variant) as Entry | undefined) ?? entry;
}
