/**
 * What brings the tables from each format version to the next. Add to the end, and never change one that is released.
 *
 * Users' text is kept as JSON in `text`, since `jsonb` refuses NUL and reorders keys. Times are milliseconds since 1970.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE toolsure_migrations (
    version integer PRIMARY KEY,
    applied_at timestamptz NOT NULL DEFAULT now()
  );

  CREATE TABLE toolsure_conversations (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    principal_key text COLLATE "C" NOT NULL,
    session_key text COLLATE "C" NOT NULL,
    session text NOT NULL,
    message_count bigint NOT NULL DEFAULT 0,
    system_count bigint NOT NULL DEFAULT 0,
    last_seq bigint NOT NULL DEFAULT 0,
    updated_at double precision NOT NULL DEFAULT 0,
    summary text,
    summary_through bigint NOT NULL DEFAULT 0
  );
  CREATE UNIQUE INDEX toolsure_conversations_by_principal ON toolsure_conversations (principal_key, session_key);
  CREATE INDEX toolsure_conversations_by_session ON toolsure_conversations (session_key, principal_key);
  CREATE INDEX toolsure_conversations_by_age ON toolsure_conversations (updated_at);

  CREATE TABLE toolsure_turns (
    conversation bigint NOT NULL REFERENCES toolsure_conversations ON DELETE CASCADE,
    seq bigint GENERATED ALWAYS AS IDENTITY,
    turn_key text COLLATE "C",
    message_count integer NOT NULL,
    system_count integer NOT NULL,
    folded bytea NOT NULL,
    messages text NOT NULL,
    PRIMARY KEY (conversation, seq)
  );
  CREATE UNIQUE INDEX toolsure_turns_by_id ON toolsure_turns (conversation, turn_key) WHERE turn_key IS NOT NULL;

  CREATE TABLE toolsure_system (
    conversation bigint NOT NULL REFERENCES toolsure_conversations ON DELETE CASCADE,
    content_key text COLLATE "C" NOT NULL,
    seq bigint NOT NULL,
    place integer NOT NULL,
    folded bytea NOT NULL,
    messages text NOT NULL,
    PRIMARY KEY (conversation, content_key)
  );

  CREATE TABLE toolsure_runs (
    run_key text COLLATE "C" PRIMARY KEY,
    revision bigint NOT NULL,
    status text COLLATE "C" NOT NULL,
    principal_key text COLLATE "C" NOT NULL,
    session_key text COLLATE "C" NOT NULL,
    updated_at double precision NOT NULL,
    summary text NOT NULL,
    state text NOT NULL
  );
  CREATE INDEX toolsure_runs_by_status ON toolsure_runs (status, updated_at);
  CREATE INDEX toolsure_runs_by_principal ON toolsure_runs (principal_key, status, updated_at);
  CREATE INDEX toolsure_runs_by_session ON toolsure_runs (session_key, status, updated_at);

  CREATE TABLE toolsure_guard_spending (
    key text COLLATE "C" NOT NULL,
    ends_at double precision NOT NULL,
    amount numeric NOT NULL,
    running_total numeric NOT NULL,
    PRIMARY KEY (key, ends_at)
  );
  CREATE INDEX toolsure_guard_spending_by_end ON toolsure_guard_spending (ends_at) WHERE ends_at < 'Infinity';

  CREATE TABLE toolsure_guard_holds (
    key text COLLATE "C" NOT NULL,
    id text COLLATE "C" NOT NULL,
    parts integer NOT NULL,
    amount numeric NOT NULL,
    window_ms double precision NOT NULL,
    lapses_at double precision NOT NULL,
    PRIMARY KEY (key, id)
  );
  CREATE INDEX toolsure_guard_holds_by_id ON toolsure_guard_holds (id);

  CREATE TABLE toolsure_guard_labels (
    session_key text COLLATE "C" NOT NULL,
    label_key text COLLATE "C" NOT NULL,
    label text NOT NULL,
    PRIMARY KEY (session_key, label_key)
  );`,

  `CREATE TABLE toolsure_session_leases (
    principal_key text COLLATE "C" NOT NULL,
    session_key text COLLATE "C" NOT NULL,
    holder text NOT NULL,
    lapses_at double precision NOT NULL,
    PRIMARY KEY (principal_key, session_key)
  );

  ${grantsLike("toolsure_conversations", "toolsure_session_leases")}`,

  // From here on, a run's `state` is an outline. One with no pieces is the whole state, so the rows that are there stay valid.
  // The trigger releases a run's pieces whoever deletes it, and takes the locks that run-pieces.ts describes.
  `ALTER TABLE toolsure_runs ADD COLUMN pieces text[] COLLATE "C" NOT NULL DEFAULT '{}';

  CREATE TABLE toolsure_run_pieces (
    key text COLLATE "C" PRIMARY KEY,
    holders integer NOT NULL,
    pieces text[] COLLATE "C" NOT NULL,
    outline text NOT NULL
  );

  CREATE OR REPLACE FUNCTION toolsure_release_pieces(keys text[]) RETURNS void LANGUAGE plpgsql AS $$
  DECLARE counts jsonb;
  BEGIN
    WHILE cardinality(keys) > 0 LOOP
      SELECT jsonb_object_agg(key, count) INTO counts FROM (SELECT key, count(*) FROM unnest(keys) AS key GROUP BY key) AS counted;
      UPDATE toolsure_run_pieces SET holders = holders - (counts ->> key)::integer WHERE key = ANY (keys);
      WITH gone AS (DELETE FROM toolsure_run_pieces WHERE key = ANY (keys) AND holders = 0 RETURNING pieces)
        SELECT array_agg(key) INTO keys FROM gone, LATERAL (SELECT DISTINCT unnest(pieces) AS key) AS held;
    END LOOP;
  END $$;

  CREATE OR REPLACE FUNCTION toolsure_replace_pieces(
    conversations text[], expected text[], new_keys text[], new_pieces text[], new_outlines text[],
    added text[], moved text[], lost text[]
  ) RETURNS boolean LANGUAGE plpgsql AS $$
  DECLARE
    space integer := 'toolsure_run_pieces'::regclass::oid::integer;
    counts jsonb;
  BEGIN
    PERFORM CASE WHEN lost = '{}' THEN pg_advisory_xact_lock_shared(space, hash) ELSE pg_advisory_xact_lock(space, hash) END
      FROM (SELECT DISTINCT hashtext(name) AS hash FROM unnest(conversations) AS name ORDER BY hash) AS in_order;
    IF EXISTS (SELECT unnest(expected) EXCEPT SELECT key FROM toolsure_run_pieces WHERE key = ANY (expected)) THEN
      RETURN false;
    END IF;

    WITH inserted AS (
      INSERT INTO toolsure_run_pieces (key, holders, pieces, outline)
        SELECT key, 0, string_to_array(pieces, ' '), outline
        FROM unnest(new_keys, new_pieces, new_outlines) AS given (key, pieces, outline) ORDER BY key COLLATE "C"
        ON CONFLICT DO NOTHING RETURNING pieces
    ), changes (key, change) AS (
      SELECT key, 1 FROM inserted, LATERAL (SELECT DISTINCT unnest(pieces) AS key) AS held
      UNION ALL SELECT unnest(added), 1
      UNION ALL SELECT unnest(moved), -1
    )
    SELECT jsonb_object_agg(key, sum) INTO counts FROM (SELECT key, sum(change) FROM changes GROUP BY key) AS summed WHERE sum <> 0;
    UPDATE toolsure_run_pieces SET holders = holders + (counts ->> key)::integer WHERE key = ANY (ARRAY(
      SELECT key FROM toolsure_run_pieces WHERE key = ANY (ARRAY(SELECT jsonb_object_keys(counts))) ORDER BY key FOR NO KEY UPDATE
    ));
    PERFORM toolsure_release_pieces(lost);
    RETURN true;
  END $$;

  CREATE OR REPLACE FUNCTION toolsure_runs_deleted() RETURNS trigger LANGUAGE plpgsql SET search_path = pg_catalog AS $$
  BEGIN
    PERFORM set_config('search_path', quote_ident(TG_TABLE_SCHEMA), true);
    PERFORM pg_advisory_xact_lock('toolsure_run_pieces'::regclass::oid::integer, hash) FROM (
      SELECT DISTINCT hashtext(principal_key || session_key) AS hash FROM deleted WHERE pieces <> '{}' ORDER BY hash
    ) AS in_order;
    PERFORM toolsure_release_pieces(ARRAY(SELECT key FROM deleted, LATERAL (SELECT DISTINCT unnest(pieces) AS key) AS held));
    RETURN NULL;
  END $$;

  CREATE TRIGGER toolsure_runs_deleted AFTER DELETE ON toolsure_runs REFERENCING OLD TABLE AS deleted
    FOR EACH STATEMENT EXECUTE FUNCTION toolsure_runs_deleted();

  GRANT EXECUTE ON FUNCTION toolsure_release_pieces, toolsure_replace_pieces TO PUBLIC;
  ${grantsLike("toolsure_runs", "toolsure_run_pieces")}`,
];

/** Gives a new table the grants of an older one, so that an app's role goes on working. */
function grantsLike(older: string, table: string): string {
  return `DO $$
  DECLARE given record;
  BEGIN
    FOR given IN SELECT grantee, privilege_type
      FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) WHERE oid = '${older}'::regclass
    LOOP
      EXECUTE format('GRANT %s ON ${table} TO %s', given.privilege_type,
        CASE given.grantee WHEN 0 THEN 'PUBLIC' ELSE given.grantee::regrole::text END);
    END LOOP;
  END $$;`;
}
