-- Written by the release that stores revision 0002. Every later one must open it: never edit it.
CREATE TABLE public.outcome_analyses (
    id bigint NOT NULL,
    session_id bigint NOT NULL,
    analyzer_session_id bigint,
    schema_version text NOT NULL,
    agent_root text,
    agent_runtime text,
    model text,
    session_created_at timestamp without time zone NOT NULL,
    root_outcome text NOT NULL,
    segment_count integer NOT NULL,
    failure_segment_count integer NOT NULL,
    max_depth integer NOT NULL,
    analyzed_at timestamp without time zone NOT NULL,
    superseded_at timestamp without time zone,
    stale boolean NOT NULL,
    notes text
);
CREATE SEQUENCE public.outcome_analyses_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outcome_analyses_id_seq OWNED BY public.outcome_analyses.id;
CREATE TABLE public.outcome_analysis_batch_items (
    batch_id bigint NOT NULL,
    "position" bigint NOT NULL,
    session_id bigint NOT NULL,
    state text NOT NULL,
    analysis_session_id bigint,
    error text
);
CREATE TABLE public.outcome_analysis_batches (
    id bigint NOT NULL,
    status text NOT NULL,
    started_via text NOT NULL,
    by_agent boolean NOT NULL,
    started_by_session_id bigint,
    genesis text NOT NULL,
    concurrency bigint NOT NULL,
    filters text NOT NULL,
    filter_summary text NOT NULL,
    total_count bigint NOT NULL,
    created_at timestamp without time zone NOT NULL,
    finished_at timestamp without time zone
);
CREATE SEQUENCE public.outcome_analysis_batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outcome_analysis_batches_id_seq OWNED BY public.outcome_analysis_batches.id;
CREATE TABLE public.outcome_analysis_runs (
    id bigint NOT NULL,
    batch_id bigint,
    by_agent boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    runner text,
    cuts text,
    ended_at timestamp without time zone,
    error text
);
CREATE TABLE public.outcome_analysis_trees (
    analysis_id bigint NOT NULL,
    root text NOT NULL
);
CREATE TABLE public.outcomes_revision (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.sessions (
    id bigint NOT NULL,
    slug text NOT NULL,
    status text NOT NULL,
    agent_root text,
    agent_runtime text,
    model text,
    created_at timestamp without time zone NOT NULL,
    updated_at timestamp without time zone NOT NULL,
    archived_at timestamp without time zone,
    transcript_events bigint NOT NULL,
    transcript_bytes bigint NOT NULL,
    root_outcome text,
    analysis_target_id bigint,
    genesis text,
    requested_via text,
    requesting_session_id bigint,
    title text,
    goal_check text
);
CREATE SEQUENCE public.sessions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sessions_id_seq OWNED BY public.sessions.id;
CREATE TABLE public.transcript_pages (
    session_id bigint NOT NULL,
    agent text NOT NULL,
    "position" integer NOT NULL,
    event_count integer NOT NULL,
    text_bytes integer NOT NULL,
    events text NOT NULL
);
ALTER TABLE ONLY public.outcome_analyses ALTER COLUMN id SET DEFAULT nextval('public.outcome_analyses_id_seq'::regclass);
ALTER TABLE ONLY public.outcome_analysis_batches ALTER COLUMN id SET DEFAULT nextval('public.outcome_analysis_batches_id_seq'::regclass);
ALTER TABLE ONLY public.sessions ALTER COLUMN id SET DEFAULT nextval('public.sessions_id_seq'::regclass);
INSERT INTO public.outcome_analyses VALUES (1, 5, NULL, '1', 'café', 'pi', 'model-b', '2026-03-10 09:01:01', 'Failure', 1, 1, 1, '2026-03-10 09:02:02.0005', '2026-03-10 09:03:03.00075', false, NULL);
INSERT INTO public.outcome_analyses VALUES (2, 5, NULL, '1', 'café', 'pi', 'model-b', '2026-03-10 09:01:01', 'Success', 3, 1, 2, '2026-03-10 09:03:03.00075', NULL, false, '"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"');
INSERT INTO public.outcome_analyses VALUES (3, 6, NULL, '1', NULL, NULL, NULL, '2026-03-10 09:04:04', 'Success', 2, 0, 2, '2026-03-10 09:05:05.00125', NULL, true, NULL);
INSERT INTO public.outcome_analyses VALUES (4, 1, NULL, '1', 'search', 'zi', 'model-b', '2026-03-01 09:00:00', 'Failure', 2, 2, 2, '2026-03-10 09:07:07.00175', NULL, false, NULL);
INSERT INTO public.outcome_analyses VALUES (5, 2, 8, '1', 'search', 'pi', 'model-b', '2026-03-01 09:00:00', 'Success', 1, 0, 1, '2026-03-10 09:10:10.0025', NULL, false, '"The transcript was cut to 10,000 bytes: of its 4 events, 1 shortened and 0 left out."');
INSERT INTO public.outcome_analyses VALUES (6, 9, 10, '1', NULL, NULL, 'c', '2026-03-10 09:11:11', 'Success', 1, 0, 1, '2026-03-10 09:14:14.0035', NULL, false, NULL);
INSERT INTO public.outcome_analyses VALUES (7, 15, 16, '1', NULL, NULL, 'm', '2026-03-10 09:20:20', 'Success', 1, 0, 1, '2026-03-10 09:23:23.00575', NULL, false, NULL);
INSERT INTO public.outcome_analysis_batch_items VALUES (1, 0, 9, 'succeeded', 10, NULL);
INSERT INTO public.outcome_analysis_batch_items VALUES (2, 0, 11, 'canceled', NULL, NULL);
INSERT INTO public.outcome_analysis_batch_items VALUES (3, 3, 12, 'queued', NULL, NULL);
INSERT INTO public.outcome_analysis_batch_items VALUES (3, 0, 15, 'succeeded', 16, NULL);
INSERT INTO public.outcome_analysis_batch_items VALUES (3, 1, 14, 'failed', 17, '"The analyzer ended without printing or saving a Segment tree.\nThe end of its stdout:\nI would rather not."');
INSERT INTO public.outcome_analysis_batch_items VALUES (3, 2, 13, 'running', 18, NULL);
INSERT INTO public.outcome_analysis_batches VALUES (1, 'completed', 'web_ui', false, NULL, 'web_ui', 3, '{"model":"c"}', '"model c"', 1, '2026-03-10 09:11:11.00275', '2026-03-10 09:14:14.0035');
INSERT INTO public.outcome_analysis_batches VALUES (2, 'canceled', 'api', true, NULL, 'api', 1, '{"model":"x"}', '"model x"', 1, '2026-03-10 09:15:15.00375', '2026-03-10 09:16:16.004');
INSERT INTO public.outcome_analysis_batches VALUES (3, 'running', 'mcp', true, 7, 'slack', 1, '{"model":"m"}', '"model m"', 4, '2026-03-10 09:20:20.005', NULL);
INSERT INTO public.outcome_analysis_runs VALUES (8, NULL, false, '2026-03-10 09:08:08.002', '6234cb92ea318ee3', '"The transcript was cut to 10,000 bytes: of its 4 events, 1 shortened and 0 left out."', '2026-03-10 09:10:10.0025', NULL);
INSERT INTO public.outcome_analysis_runs VALUES (10, 1, false, '2026-03-10 09:12:12.003', '6234cb92ea318ee3', NULL, '2026-03-10 09:14:14.0035', NULL);
INSERT INTO public.outcome_analysis_runs VALUES (16, 3, true, '2026-03-10 09:21:21.00525', '6234cb92ea318ee3', NULL, '2026-03-10 09:23:23.00575', NULL);
INSERT INTO public.outcome_analysis_runs VALUES (17, 3, true, '2026-03-10 09:24:24.006', '6234cb92ea318ee3', NULL, '2026-03-10 09:25:25.00625', '"The analyzer ended without printing or saving a Segment tree.\nThe end of its stdout:\nI would rather not."');
INSERT INTO public.outcome_analysis_runs VALUES (18, 3, true, '2026-03-10 09:26:26.0065', '6234cb92ea318ee3', NULL, NULL, NULL);
INSERT INTO public.outcome_analysis_trees VALUES (1, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
INSERT INTO public.outcome_analysis_trees VALUES (2, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":["e0","long"],"wall_clock_s":1.5,"tokens_in":1099511627776,"tokens_out":7,"model":"model-b"},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]},{"id":"S0.1","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 2","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}');
INSERT INTO public.outcome_analysis_trees VALUES (3, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 1","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}');
INSERT INTO public.outcome_analysis_trees VALUES (4, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 1","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}');
INSERT INTO public.outcome_analysis_trees VALUES (5, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
INSERT INTO public.outcome_analysis_trees VALUES (6, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
INSERT INTO public.outcome_analysis_trees VALUES (7, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
INSERT INTO public.outcomes_revision VALUES ('0002');
INSERT INTO public.sessions VALUES (3, 'claude_code-00000000-0000-4000-8000-000000000001', 'archived', 'shop', 'claude_code', 'model-a', '2026-03-01 09:00:00', '2026-03-10 09:00:00', '2026-03-10 09:00:00', 6, 108, NULL, NULL, NULL, NULL, NULL, '"Fix the checkout"', NULL);
INSERT INTO public.sessions VALUES (4, 'codex-00000000-0000-4000-8000-000000000002', 'archived', 'api', 'codex', NULL, '2026-03-01 09:00:00', '2026-03-10 09:00:00', '2026-03-10 09:00:00', 4, 45, NULL, NULL, NULL, NULL, NULL, '"Add paging"', NULL);
INSERT INTO public.sessions VALUES (5, 'reread', 'archived', 'café', 'pi', 'model-b', '2026-03-10 09:01:01', '2026-03-10 09:01:01.00025', '2026-03-10 09:01:01.00025', 2, 5455, 'Success', NULL, NULL, NULL, NULL, '"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"', '{"goal_id":"ship","goal_name":"Ship it","observed_at":"2026-03-10T08:00:00Z","delegated_session_ids":[1],"note":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00","criteria":[{"key":"ci_green","label":"CI is green","status":"met","detail":"12 jobs"}]}');
INSERT INTO public.sessions VALUES (6, 'outgrown', 'archived', NULL, NULL, NULL, '2026-03-10 09:04:04', '2026-03-10 09:06:06.0015', '2026-03-10 09:04:04.001', 2, 14, 'Success', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES (1, 'zi-00000000-0000-4000-8000-000000000005', 'archived', 'search', 'zi', 'model-b', '2026-03-01 09:00:00', '2026-03-10 09:00:00', '2026-03-10 09:00:00', 2, 26, 'Failure', NULL, NULL, NULL, NULL, '"Drop the old index"', NULL);
INSERT INTO public.sessions VALUES (7, 'asker', 'needs_input', NULL, NULL, NULL, '2026-03-10 09:08:08', '2026-03-10 09:08:08.002', NULL, 0, 0, NULL, NULL, 'slack', NULL, NULL, NULL, '{"goal_id":"ship","criteria":[{"key":"ci_green","status":"unmet"}]}');
INSERT INTO public.sessions VALUES (2, 'pi-00000000-0000-4000-8000-000000000004', 'archived', 'search', 'pi', 'model-b', '2026-03-01 09:00:00', '2026-03-10 09:00:00', '2026-03-10 09:00:00', 2, 19, 'Success', NULL, NULL, NULL, NULL, '"Rank by date"', NULL);
INSERT INTO public.sessions VALUES (8, 'analysis-of-2-000000000001', 'archived', 'general-agent', NULL, NULL, '2026-03-10 09:08:08.002', '2026-03-10 09:10:10.0025', '2026-03-10 09:10:10.0025', 0, 0, NULL, 2, 'cli', 'cli', NULL, '"Outcome analysis of session 2"', NULL);
INSERT INTO public.sessions VALUES (9, 'completed', 'archived', NULL, NULL, 'c', '2026-03-10 09:11:11', '2026-03-10 09:11:11.00275', '2026-03-10 09:11:11.00275', 0, 0, 'Success', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES (10, 'analysis-of-9-000000000002', 'archived', 'general-agent', NULL, NULL, '2026-03-10 09:12:12.003', '2026-03-10 09:14:14.0035', '2026-03-10 09:14:14.0035', 0, 0, NULL, 9, 'web_ui', 'web_ui', NULL, '"Outcome analysis of session 9"', NULL);
INSERT INTO public.sessions VALUES (11, 'canceled', 'archived', NULL, NULL, 'x', '2026-03-10 09:15:15', '2026-03-10 09:15:15.00375', '2026-03-10 09:15:15.00375', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES (12, 'queued', 'archived', NULL, NULL, 'm', '2026-03-10 09:17:17', '2026-03-10 09:17:17.00425', '2026-03-10 09:17:17.00425', 1, 10, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES (13, 'running', 'archived', NULL, NULL, 'm', '2026-03-10 09:18:18', '2026-03-10 09:18:18.0045', '2026-03-10 09:18:18.0045', 1, 12, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES (14, 'failed', 'archived', NULL, NULL, 'm', '2026-03-10 09:19:19', '2026-03-10 09:19:19.00475', '2026-03-10 09:19:19.00475', 1, 12, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES (15, 'succeeded', 'archived', NULL, NULL, 'm', '2026-03-10 09:20:20', '2026-03-10 09:20:20.005', '2026-03-10 09:20:20.005', 1, 10, 'Success', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES (16, 'analysis-of-15-000000000003', 'archived', 'general-agent', NULL, NULL, '2026-03-10 09:21:21.00525', '2026-03-10 09:23:23.00575', '2026-03-10 09:23:23.00575', 0, 0, NULL, 15, 'slack', 'mcp', 7, '"Outcome analysis of session 15"', NULL);
INSERT INTO public.sessions VALUES (17, 'analysis-of-14-000000000004', 'failed', 'general-agent', NULL, NULL, '2026-03-10 09:24:24.006', '2026-03-10 09:25:25.00625', NULL, 0, 0, NULL, 14, 'slack', 'mcp', 7, '"Outcome analysis of session 14"', NULL);
INSERT INTO public.sessions VALUES (18, 'analysis-of-13-000000000005', 'running', 'general-agent', NULL, NULL, '2026-03-10 09:26:26.0065', '2026-03-10 09:26:26.0065', NULL, 0, 0, NULL, 13, 'slack', 'mcp', 7, '"Outcome analysis of session 13"', NULL);
INSERT INTO public.transcript_pages VALUES (1, '', 0, 2, 26, '[{"id":"e0","role":"user","text":"Drop the old index"},{"id":"e1","role":"assistant","text":"Dropped."}]');
INSERT INTO public.transcript_pages VALUES (2, '', 0, 2, 19, '[{"id":"e0","role":"user","text":"Rank by date"},{"id":"e1","role":"assistant","text":"Ranked."}]');
INSERT INTO public.transcript_pages VALUES (3, 'a1', 0, 2, 44, '[{"id":"a10","role":"user","text":"Find the cart''s tests"},{"id":"a11","role":"assistant","text":"They are in tests/cart."}]');
INSERT INTO public.transcript_pages VALUES (3, '', 0, 4, 64, '[{"id":"u0","role":"user","text":"Fix the checkout"},{"id":"u1","role":"tool_call","text":"Bash {\"command\":\"make test\"}"},{"id":"u2","role":"tool_error","text":"2 tests failed"},{"id":"u3","role":"assistant","text":"Fixed."}]');
INSERT INTO public.transcript_pages VALUES (4, '00000000-0000-4000-8000-000000000003', 0, 2, 29, '[{"id":"00000000-0000-4000-8000-000000000003-line-2","role":"user","text":"Review the paging"},{"id":"00000000-0000-4000-8000-000000000003-line-3","role":"assistant","text":"It is sound."}]');
INSERT INTO public.transcript_pages VALUES (4, '', 0, 2, 16, '[{"id":"line-2","role":"user","text":"Add paging"},{"id":"line-3","role":"assistant","text":"Added."}]');
INSERT INTO public.transcript_pages VALUES (5, '', 0, 1, 55, '[{"id":"e0","role":"user","text":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00 0"}]');
INSERT INTO public.transcript_pages VALUES (5, '', 1, 1, 5296, '[{"id":"long","role":"tool","text":"\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9"}]');
INSERT INTO public.transcript_pages VALUES (5, '', 2, 0, 104, '[{"id":"long","role":"tool","continued":true,"text":"\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9"}]');
INSERT INTO public.transcript_pages VALUES (6, '', 0, 2, 14, '[{"id":"e0","role":"user","text":"event 0"},{"id":"e1","role":"user","text":"event 1"}]');
INSERT INTO public.transcript_pages VALUES (12, '', 0, 1, 10, '[{"id":"e1","role":"user","text":"script: ok"}]');
INSERT INTO public.transcript_pages VALUES (13, '', 0, 1, 12, '[{"id":"e1","role":"user","text":"script: hang"}]');
INSERT INTO public.transcript_pages VALUES (14, '', 0, 1, 12, '[{"id":"e1","role":"user","text":"script: junk"}]');
INSERT INTO public.transcript_pages VALUES (15, '', 0, 1, 10, '[{"id":"e1","role":"user","text":"script: ok"}]');
SELECT pg_catalog.setval('public.outcome_analyses_id_seq', 7, true);
SELECT pg_catalog.setval('public.outcome_analysis_batches_id_seq', 3, true);
SELECT pg_catalog.setval('public.sessions_id_seq', 19, true);
ALTER TABLE ONLY public.outcome_analyses
    ADD CONSTRAINT outcome_analyses_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outcome_analysis_batch_items
    ADD CONSTRAINT outcome_analysis_batch_items_pkey PRIMARY KEY (batch_id, "position");
ALTER TABLE ONLY public.outcome_analysis_batches
    ADD CONSTRAINT outcome_analysis_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outcome_analysis_runs
    ADD CONSTRAINT outcome_analysis_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outcome_analysis_trees
    ADD CONSTRAINT outcome_analysis_trees_pkey PRIMARY KEY (analysis_id);
ALTER TABLE ONLY public.outcomes_revision
    ADD CONSTRAINT outcomes_revision_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.transcript_pages
    ADD CONSTRAINT transcript_pages_pkey PRIMARY KEY (session_id, agent, "position");
CREATE INDEX analyses_analyzer ON public.outcome_analyses USING btree (analyzer_session_id) WHERE (analyzer_session_id IS NOT NULL);
CREATE INDEX analyses_by_agent_root ON public.outcome_analyses USING btree (agent_root, root_outcome, failure_segment_count, segment_count, session_created_at, agent_runtime, model, superseded_at) WHERE (superseded_at IS NULL);
CREATE INDEX analyses_by_agent_runtime ON public.outcome_analyses USING btree (agent_runtime, root_outcome, failure_segment_count, segment_count, session_created_at, agent_root, model, superseded_at) WHERE (superseded_at IS NULL);
CREATE INDEX analyses_by_model ON public.outcome_analyses USING btree (model, root_outcome, failure_segment_count, segment_count, session_created_at, agent_root, agent_runtime, superseded_at) WHERE (superseded_at IS NULL);
CREATE UNIQUE INDEX analyses_one_current ON public.outcome_analyses USING btree (session_id) WHERE (superseded_at IS NULL);
CREATE INDEX analyses_recent ON public.outcome_analyses USING btree (analyzed_at, id) WHERE (superseded_at IS NULL);
CREATE INDEX analyses_session ON public.outcome_analyses USING btree (session_id, id);
CREATE INDEX analyses_worst ON public.outcome_analyses USING btree (failure_segment_count, segment_count, id, root_outcome, session_created_at, agent_root, agent_runtime, model, superseded_at) WHERE (superseded_at IS NULL);
CREATE INDEX batch_items_run ON public.outcome_analysis_batch_items USING btree (analysis_session_id);
CREATE INDEX batch_items_session ON public.outcome_analysis_batch_items USING btree (session_id);
CREATE INDEX batch_items_state ON public.outcome_analysis_batch_items USING btree (state, batch_id, "position");
CREATE UNIQUE INDEX batches_one_agent_running ON public.outcome_analysis_batches USING btree (by_agent) WHERE ((status = 'running'::text) AND by_agent);
CREATE INDEX batches_status ON public.outcome_analysis_batches USING btree (status);
CREATE INDEX runs_open ON public.outcome_analysis_runs USING btree (created_at) WHERE (ended_at IS NULL);
CREATE INDEX sessions_ledger ON public.sessions USING btree (created_at, id, agent_root, agent_runtime, model, root_outcome, status, analysis_target_id) WHERE ((status = 'archived'::text) AND (analysis_target_id IS NULL));
CREATE INDEX sessions_requester ON public.sessions USING btree (requesting_session_id) WHERE (requesting_session_id IS NOT NULL);
CREATE UNIQUE INDEX sessions_slug ON public.sessions USING btree (slug);
CREATE INDEX sessions_target ON public.sessions USING btree (analysis_target_id) WHERE (analysis_target_id IS NOT NULL);
ALTER TABLE ONLY public.outcome_analyses
    ADD CONSTRAINT outcome_analyses_analyzer_session_id_fkey FOREIGN KEY (analyzer_session_id) REFERENCES public.sessions(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.outcome_analyses
    ADD CONSTRAINT outcome_analyses_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outcome_analysis_batch_items
    ADD CONSTRAINT outcome_analysis_batch_items_analysis_session_id_fkey FOREIGN KEY (analysis_session_id) REFERENCES public.sessions(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.outcome_analysis_batch_items
    ADD CONSTRAINT outcome_analysis_batch_items_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.outcome_analysis_batches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outcome_analysis_batch_items
    ADD CONSTRAINT outcome_analysis_batch_items_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outcome_analysis_batches
    ADD CONSTRAINT outcome_analysis_batches_started_by_session_id_fkey FOREIGN KEY (started_by_session_id) REFERENCES public.sessions(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.outcome_analysis_runs
    ADD CONSTRAINT outcome_analysis_runs_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.outcome_analysis_batches(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.outcome_analysis_runs
    ADD CONSTRAINT outcome_analysis_runs_id_fkey FOREIGN KEY (id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outcome_analysis_trees
    ADD CONSTRAINT outcome_analysis_trees_analysis_id_fkey FOREIGN KEY (analysis_id) REFERENCES public.outcome_analyses(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_analysis_target_id_fkey FOREIGN KEY (analysis_target_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_requesting_session_id_fkey FOREIGN KEY (requesting_session_id) REFERENCES public.sessions(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.transcript_pages
    ADD CONSTRAINT transcript_pages_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
