// The database itself notes who writes each world, apart from anything that the nodes check.
import assert from 'node:assert/strict';

/** Each node connects under its own name. */
const audit = `
  CREATE TABLE public.writes (world bigint, writer text, holder text);
  CREATE FUNCTION public.note_write() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE world bigint := substring(encode(NEW.key, 'escape') FROM '^world/([0-9]+)/record$');
  BEGIN
    INSERT INTO public.writes SELECT world, current_setting('application_name'),
      (SELECT name FROM orrery.leases JOIN orrery.members ON tenure = holder WHERE id = world) WHERE world IS NOT NULL;
    RETURN NULL;
  END $$;
  CREATE TRIGGER note_write AFTER INSERT OR UPDATE ON orrery.records FOR EACH ROW EXECUTE FUNCTION public.note_write()`;

export const watchWriters = ({ postgres, url }) => postgres.sql(url, audit);

/** Requires that every save came from the holder of its world's lease, and that several nodes saved. Counts the saves. */
export async function expectOneWriterEach({ postgres, url }) {
  assert.equal(await postgres.sql(url, 'SELECT * FROM public.writes WHERE writer IS DISTINCT FROM holder'), '');
  const [saves, writers] = (await postgres.sql(url, 'SELECT count(*), count(DISTINCT writer) FROM public.writes')).split('|');
  assert.ok(writers > 1);
  return Number(saves);
}
