-- Written by the release that stores revision 0003. Every later one must open it: never edit it.
CREATE TABLE public.backlog (
    job text NOT NULL,
    session_id bigint NOT NULL
);
CREATE TABLE public.failed_segments (
    id bigint NOT NULL,
    session_id bigint NOT NULL,
    "position" integer NOT NULL,
    rank double precision NOT NULL,
    segment text NOT NULL,
    segment_terms text NOT NULL
);
CREATE SEQUENCE public.failed_segments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.failed_segments_id_seq OWNED BY public.failed_segments.id;
CREATE TABLE public.imported_files (
    path_digest text NOT NULL,
    session_id bigint NOT NULL,
    reading text NOT NULL
);
CREATE TABLE public.journal_lines (
    journal text NOT NULL,
    number bigint NOT NULL,
    summary text NOT NULL,
    measures bytea,
    operation_key bytea,
    last_id text NOT NULL,
    text bytea NOT NULL
);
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
    notes text,
    session_week text,
    cost_usd double precision,
    failed_cost_usd double precision,
    costed boolean DEFAULT false NOT NULL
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
    finished_at timestamp without time zone,
    command text,
    command_digest text,
    held_count bigint,
    moved_at timestamp without time zone,
    stop_reason text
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
    error text,
    command text,
    command_digest text,
    seen_at timestamp without time zone,
    exit_status integer,
    read_version bigint,
    event_ids text,
    rejection text
);
CREATE TABLE public.outcome_analysis_trees (
    analysis_id bigint NOT NULL,
    root text NOT NULL,
    masked boolean DEFAULT false NOT NULL
);
CREATE TABLE public.outcomes_revision (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.session_terms (
    id bigint NOT NULL,
    about_terms text NOT NULL,
    tree_terms text NOT NULL,
    transcript_terms text NOT NULL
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
    goal_check text,
    agent_s double precision,
    cost_usd double precision,
    input_tokens bigint,
    output_tokens bigint,
    cache_read_tokens bigint,
    cache_write_tokens bigint,
    unpriced integer,
    tool_calls integer,
    tool_failures integer,
    transcript_version integer DEFAULT 0 NOT NULL,
    forked_from text
);
CREATE SEQUENCE public.sessions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sessions_id_seq OWNED BY public.sessions.id;
CREATE TABLE public.sign_outs (
    cookie_id text NOT NULL,
    expires_at timestamp without time zone NOT NULL
);
CREATE TABLE public.tool_tallies (
    session_id bigint NOT NULL,
    tool text NOT NULL,
    model text NOT NULL,
    week text NOT NULL,
    total integer NOT NULL,
    succeeded integer NOT NULL,
    failed integer NOT NULL,
    cancelled integer NOT NULL,
    timed integer NOT NULL,
    total_ms bigint NOT NULL,
    longest_ms bigint NOT NULL,
    first_failed_at timestamp without time zone,
    last_failed_at timestamp without time zone
);
CREATE TABLE public.transcript_pages (
    session_id bigint NOT NULL,
    agent text NOT NULL,
    "position" integer NOT NULL,
    event_count integer NOT NULL,
    text_bytes integer NOT NULL,
    events text NOT NULL,
    masked boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY public.failed_segments ALTER COLUMN id SET DEFAULT nextval('public.failed_segments_id_seq'::regclass);
ALTER TABLE ONLY public.outcome_analyses ALTER COLUMN id SET DEFAULT nextval('public.outcome_analyses_id_seq'::regclass);
ALTER TABLE ONLY public.outcome_analysis_batches ALTER COLUMN id SET DEFAULT nextval('public.outcome_analysis_batches_id_seq'::regclass);
ALTER TABLE ONLY public.sessions ALTER COLUMN id SET DEFAULT nextval('public.sessions_id_seq'::regclass);
INSERT INTO public.backlog VALUES ('failures', 1);
INSERT INTO public.backlog VALUES ('failures', 2);
INSERT INTO public.backlog VALUES ('failures', 5);
INSERT INTO public.backlog VALUES ('failures', 6);
INSERT INTO public.backlog VALUES ('failures', 9);
INSERT INTO public.backlog VALUES ('failures', 15);
INSERT INTO public.backlog VALUES ('terms', 1);
INSERT INTO public.backlog VALUES ('terms', 2);
INSERT INTO public.backlog VALUES ('terms', 3);
INSERT INTO public.backlog VALUES ('terms', 4);
INSERT INTO public.backlog VALUES ('terms', 5);
INSERT INTO public.backlog VALUES ('terms', 6);
INSERT INTO public.backlog VALUES ('terms', 7);
INSERT INTO public.backlog VALUES ('terms', 9);
INSERT INTO public.backlog VALUES ('terms', 11);
INSERT INTO public.backlog VALUES ('terms', 12);
INSERT INTO public.backlog VALUES ('terms', 13);
INSERT INTO public.backlog VALUES ('terms', 14);
INSERT INTO public.backlog VALUES ('terms', 15);
INSERT INTO public.failed_segments VALUES (1, 20, 1, 0.002127, '{"segment_id":"S0.0","depth":1,"goal":"Change the rounding","explanation":"The test still failed","event_range":["e2","e4"],"measured":{"events":3,"agent_s":120.0,"usage":{"input":204,"output":40,"cache_read":1800,"cache_write":100},"cost_usd":0.002127,"unpriced":0,"tool_calls":1,"tool_failures":1},"ungrounded":null}', '3556c92b27aaba5a 217dda1a6c102de7 04915833fd224d67 cb1283631cf33d7d 9ec9f7918d7dfc40 9376622a312ac6dd');
INSERT INTO public.imported_files VALUES ('cfec68af72753fc9709472c878dd55de', 21, '{"stamp":"0.2.0 715 1798916239779089441 1798916239779089441","identified":[["codex","00000000-0000-4000-8000-000000000009",null,null],[]],"slug":"codex-00000000-0000-4000-8000-000000000009","name_digest":"dc937b59892604f5","is_main":true,"transcript_version":0,"last_active":"2026-03-02T09:00:05Z","shorter":false,"unknown":0,"skipped":[],"warnings":[],"opening":null}');
INSERT INTO public.imported_files VALUES ('db41e3651d1050e26f053fa94f8c9cde', 20, '{"stamp":"0.2.0 2881 1798916239778712075 1798916239778712075","identified":[["claude_code","5b1f0c52-7d3e-4a86-9c41-2e8a6d90f713",null,null],[]],"slug":"claude_code-5b1f0c52-7d3e-4a86-9c41-2e8a6d90f713","name_digest":"dc937b59892604f5","is_main":true,"transcript_version":0,"last_active":"2026-03-01T09:07:00Z","shorter":false,"unknown":0,"skipped":[],"warnings":[],"opening":"m1 None"}');
INSERT INTO public.journal_lines VALUES ('nightly', 0, '["b12ee6b3-36d8-467d-b225-729e6c4b5499","",true]', NULL, NULL, 'null', '\x7b2274797065223a2273657373696f6e222c2276657273696f6e223a322c226964223a2262313265653662332d333664382d343637642d623232352d373239653663346235343939222c2274696d657374616d70223a22323032372d30312d30325431383a35373a32362e3130335a222c22637764223a22222c226f7574636f6d65436f6e7472616374223a317d0a');
INSERT INTO public.journal_lines VALUES ('nightly', 1, '2027-01-02 backup dump failed', '\x323032372d30312d30325431383a35373a32362e3130335a01000000000000005000000000000000', '\x6e696768746c792f6261636b75702f31', '"122d381d-e3e6-4147-b798-862d9b483b2a"', '\x7b2274797065223a226f7065726174696f6e5f6f7574636f6d65222c226964223a2231323264333831642d653365362d343134372d623739382d383632643962343833623261222c22706172656e744964223a6e756c6c2c2274696d657374616d70223a22323032372d30312d30325431383a35373a32362e3130335a222c226f7065726174696f6e4964223a226261636b75702f31222c226361706162696c697479223a226261636b7570222c226f7065726174696f6e223a2264756d70222c22726573756c74223a226661696c6564222c226475726174696f6e4d73223a38302c2265766964656e6365223a7b227461626c65223a22636166c3a9227d7d0a');
INSERT INTO public.journal_lines VALUES ('nightly', 2, '2027-01-02 backup dump succeeded', '\x323032372d30312d30325431383a35373a32362e3130355a02000000000000005f00000000000000', '\x6e696768746c792f6261636b75702f32', '"87ec2778-5670-401f-930d-ca24eee2ec78"', '\x7b2274797065223a226f7065726174696f6e5f6f7574636f6d65222c226964223a2238376563323737382d353637302d343031662d393330642d636132346565653265633738222c22706172656e744964223a2231323264333831642d653365362d343134372d623739382d383632643962343833623261222c2274696d657374616d70223a22323032372d30312d30325431383a35373a32362e3130355a222c226f7065726174696f6e4964223a226261636b75702f32222c226361706162696c697479223a226261636b7570222c226f7065726174696f6e223a2264756d70222c22726573756c74223a22737563636565646564222c226475726174696f6e4d73223a39352c2265766964656e6365223a6e756c6c7d0a');
INSERT INTO public.outcome_analyses VALUES (1, 5, NULL, '1', 'café', 'pi', 'model-b', '2026-03-10 09:01:01', 'Failure', 1, 1, 1, '2026-03-10 09:02:02.0005', '2026-03-10 09:03:03.00075', false, NULL, '2026-03-09', NULL, NULL, false);
INSERT INTO public.outcome_analyses VALUES (2, 5, NULL, '1', 'café', 'pi', 'model-b', '2026-03-10 09:01:01', 'Success', 3, 1, 2, '2026-03-10 09:03:03.00075', NULL, false, '"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"', '2026-03-09', NULL, NULL, false);
INSERT INTO public.outcome_analyses VALUES (3, 6, NULL, '1', NULL, NULL, NULL, '2026-03-10 09:04:04', 'Success', 2, 0, 2, '2026-03-10 09:05:05.00125', NULL, true, NULL, '2026-03-09', NULL, NULL, false);
INSERT INTO public.outcome_analyses VALUES (4, 1, NULL, '1', 'search', 'zi', 'model-b', '2026-03-01 09:00:00', 'Failure', 2, 2, 2, '2026-03-10 09:07:07.00175', NULL, false, NULL, '2026-02-23', NULL, NULL, false);
INSERT INTO public.outcome_analyses VALUES (5, 2, 8, '1', 'search', 'pi', 'model-b', '2026-03-01 09:00:00', 'Success', 1, 0, 1, '2026-03-10 09:10:10.0025', NULL, false, '"The transcript was cut to 10,000 bytes: of its 4 events, 1 shortened and 0 left out."', '2026-02-23', NULL, NULL, false);
INSERT INTO public.outcome_analyses VALUES (6, 9, 10, '1', NULL, NULL, 'c', '2026-03-10 09:11:11', 'Success', 1, 0, 1, '2026-03-10 09:14:14.0035', NULL, false, NULL, '2026-03-09', NULL, NULL, false);
INSERT INTO public.outcome_analyses VALUES (7, 15, 16, '1', NULL, NULL, 'm', '2026-03-10 09:20:20', 'Success', 1, 0, 1, '2026-03-10 09:23:23.00575', NULL, false, NULL, '2026-03-09', NULL, NULL, false);
INSERT INTO public.outcome_analyses VALUES (8, 20, NULL, '1', 'calendar', 'claude_code', 'claude-sonnet-4-5', '2026-03-01 09:00:00', 'Success', 3, 1, 2, '2027-01-02 18:57:20.065854', NULL, false, ' "Read twice"', '2026-02-23', 0.004278, 0.002127, true);
INSERT INTO public.outcome_analysis_batch_items VALUES (1, 0, 9, 'succeeded', 10, NULL);
INSERT INTO public.outcome_analysis_batch_items VALUES (2, 0, 11, 'canceled', NULL, NULL);
INSERT INTO public.outcome_analysis_batch_items VALUES (3, 0, 15, 'succeeded', 16, NULL);
INSERT INTO public.outcome_analysis_batch_items VALUES (3, 1, 14, 'failed', 17, '"The analyzer ended without printing or saving a Segment tree.\nThe end of its stdout:\nI would rather not."');
INSERT INTO public.outcome_analysis_batch_items VALUES (3, 2, 13, 'failed', 18, ' "The analyzer was still running after three hours, so it was ended."');
INSERT INTO public.outcome_analysis_batch_items VALUES (3, 3, 12, 'canceled', NULL, NULL);
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 0, 32, 'failed', 33, ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 1, 31, 'failed', 34, ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 2, 30, 'failed', 35, ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 3, 29, 'failed', 36, ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 4, 28, 'failed', 37, ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 5, 27, 'failed', 38, ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 6, 26, 'failed', 39, ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 7, 25, 'failed', 40, ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 8, 24, 'failed', 41, ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 9, 23, 'failed', 42, ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO public.outcome_analysis_batch_items VALUES (4, 10, 22, 'canceled', NULL, NULL);
INSERT INTO public.outcome_analysis_batch_items VALUES (5, 0, 43, 'running', 44, NULL);
INSERT INTO public.outcome_analysis_batches VALUES (1, 'completed', 'web_ui', false, NULL, 'web_ui', 3, '{"model":"c"}', '"model c"', 1, '2026-03-10 09:11:11.00275', '2026-03-10 09:14:14.0035', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.outcome_analysis_batches VALUES (2, 'canceled', 'api', true, NULL, 'api', 1, '{"model":"x"}', '"model x"', 1, '2026-03-10 09:15:15.00375', '2026-03-10 09:16:16.004', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.outcome_analysis_batches VALUES (3, 'canceled', 'mcp', true, 7, 'slack', 1, '{"model":"m"}', '"model m"', 4, '2026-03-10 09:20:20.005', '2027-01-02 18:57:19.754567', NULL, NULL, NULL, '2027-01-02 18:57:19.717332', NULL);
INSERT INTO public.outcome_analysis_batches VALUES (4, 'canceled', 'web_ui', false, NULL, 'web_ui', 1, '{"model":"broken"}', '"model broken"', 11, '2027-01-02 18:57:20.141435', '2027-01-02 18:57:22.747883', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', 0, '2027-01-02 18:57:22.747883', 'Its first 10 runs all exited with status 7 and gave no tree, so it stopped itself.');
INSERT INTO public.outcome_analysis_batches VALUES (5, 'running', 'web_ui', false, NULL, 'web_ui', 3, '{"model":"slow"}', '"model slow"', 1, '2027-01-02 18:57:22.835627', NULL, '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', 0, '2027-01-02 18:57:22.860126', NULL);
INSERT INTO public.outcome_analysis_runs VALUES (8, NULL, false, '2026-03-10 09:08:08.002', '6234cb92ea318ee3', '"The transcript was cut to 10,000 bytes: of its 4 events, 1 shortened and 0 left out."', '2026-03-10 09:10:10.0025', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (10, 1, false, '2026-03-10 09:12:12.003', '6234cb92ea318ee3', NULL, '2026-03-10 09:14:14.0035', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (16, 3, true, '2026-03-10 09:21:21.00525', '6234cb92ea318ee3', NULL, '2026-03-10 09:23:23.00575', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (17, 3, true, '2026-03-10 09:24:24.006', '6234cb92ea318ee3', NULL, '2026-03-10 09:25:25.00625', '"The analyzer ended without printing or saving a Segment tree.\nThe end of its stdout:\nI would rather not."', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (18, 3, true, '2026-03-10 09:26:26.0065', '6234cb92ea318ee3', NULL, '2027-01-02 18:57:19.717332', ' "The analyzer was still running after three hours, so it was ended."', NULL, NULL, '2027-01-02 18:57:19.691169', NULL, NULL, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (33, 4, false, '2027-01-02 18:57:20.925191', '422f7b6081256d8a', NULL, '2027-01-02 18:57:21.649047', ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:21.602578', 7, 0, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (34, 4, false, '2027-01-02 18:57:21.693248', '422f7b6081256d8a', NULL, '2027-01-02 18:57:21.780202', ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:21.745891', 7, 0, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (35, 4, false, '2027-01-02 18:57:21.813056', '422f7b6081256d8a', NULL, '2027-01-02 18:57:21.896323', ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:21.861669', 7, 0, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (36, 4, false, '2027-01-02 18:57:21.929226', '422f7b6081256d8a', NULL, '2027-01-02 18:57:21.97992', ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:21.953678', 7, 0, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (37, 4, false, '2027-01-02 18:57:22.013247', '422f7b6081256d8a', NULL, '2027-01-02 18:57:22.096109', ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:22.061653', 7, 0, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (38, 4, false, '2027-01-02 18:57:22.124849', '422f7b6081256d8a', NULL, '2027-01-02 18:57:22.20825', ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:22.170083', 7, 0, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (39, 4, false, '2027-01-02 18:57:22.231648', '422f7b6081256d8a', NULL, '2027-01-02 18:57:22.308461', ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:22.264911', 7, 0, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (40, 4, false, '2027-01-02 18:57:22.348813', '422f7b6081256d8a', NULL, '2027-01-02 18:57:22.539735', ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:22.505249', 7, 0, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (41, 4, false, '2027-01-02 18:57:22.569056', '422f7b6081256d8a', NULL, '2027-01-02 18:57:22.625633', ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:22.586887', 7, 0, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (42, 4, false, '2027-01-02 18:57:22.676316', '422f7b6081256d8a', NULL, '2027-01-02 18:57:22.747883', ' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"', '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:22.713142', 7, 0, NULL, NULL);
INSERT INTO public.outcome_analysis_runs VALUES (44, 5, false, '2027-01-02 18:57:22.860126', '970a8d8f4ff951a3', NULL, NULL, NULL, '"/opt/judge"', '6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04', '2027-01-02 18:57:23.534158', NULL, 0, '["e1"]', '[{"root":{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":["e1","nowhere"],"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}},["/root/meta/event_range/1: found \"nowhere\"; expected the id of an event in the session''s transcript (segment.unknown-event)"]]');
INSERT INTO public.outcome_analysis_trees VALUES (1, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}', false);
INSERT INTO public.outcome_analysis_trees VALUES (2, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":["e0","long"],"wall_clock_s":1.5,"tokens_in":1099511627776,"tokens_out":7,"model":"model-b"},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]},{"id":"S0.1","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 2","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}', false);
INSERT INTO public.outcome_analysis_trees VALUES (3, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 1","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}', false);
INSERT INTO public.outcome_analysis_trees VALUES (4, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 1","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}', false);
INSERT INTO public.outcome_analysis_trees VALUES (5, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}', false);
INSERT INTO public.outcome_analysis_trees VALUES (6, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}', false);
INSERT INTO public.outcome_analysis_trees VALUES (7, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}', false);
INSERT INTO public.outcome_analysis_trees VALUES (8, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Make the date test pass","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":["e1","e8"],"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Change the rounding","kind":"Action"},"outcome":{"kind":"Failure","explanation":"The test still failed"},"meta":{"event_range":["e2","e4"],"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]},{"id":"S0.1","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Parse as UTC","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":["e5","e8"],"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}', true);
INSERT INTO public.outcomes_revision VALUES ('0003');
INSERT INTO public.session_terms VALUES (20, 'f1911bd59be33131 47571510c804b55f 972e5c7e55682a8f 9ec9f7918d7dfc40 8399a58b8bbb0873 cb1283631cf33d7d ', '3556c92b27aaba5a 217dda1a6c102de7 19d0c525d81dc917 1e0844fa8dccd17d 8b616ff09df4e937 2dc5dd9b071346c3 cb1283631cf33d7d f1911bd59be33131 9376622a312ac6dd 04915833fd224d67 037384082eebc5a9 47571510c804b55f 972e5c7e55682a8f 9ec9f7918d7dfc40', 'bd49f8cfb88be81e 02e9b45c4ec76784 ff55ee5fdc26f5ec 65cd25028f98f158 501736b36668bf26 82ae964029094daa 9376622a312ac6dd f1911bd59be33131 ee4ffaa8738bf314 f35e32fdc88081f1 037384082eebc5a9 1e0844fa8dccd17d 439c3d6ebed63c7b 3556c92b27aaba5a e6c632b61e964e1f 2cb4c8877ff770d4 217dda1a6c102de7 2df71b575d4b99c4 70a7b01f646f9580 7e2674eb30b592e3 9ec9f7918d7dfc40 851f03669f1af26d 8188ab349db3e8da 8399a58b8bbb0873 cb1283631cf33d7d 2dc5dd9b071346c3 e0c4b7971dcaa4d2 d4ee64cbcf5a9e2c 972e5c7e55682a8f 09f3609df6eb52af 2c022d030ff25ace 30f0d510c9a9fcca 2b7cb1385fea5fb9 8fa026a25c70d026 8b616ff09df4e937 d39af2a02494d689 bcdb01dc1ba14da0 2638c7bc9b259e70 f13945e9a4f29ebf 47571510c804b55f 874c0f7eea8544df 5967828917134822');
INSERT INTO public.session_terms VALUES (21, 'e56b023bfeb73ebd b65a80e03969f59d d231b610b1c9dfcc 037384082eebc5a9 ', '', 'b65a80e03969f59d d231b610b1c9dfcc 037384082eebc5a9 e64e9cfccf97762a e56b023bfeb73ebd');
INSERT INTO public.session_terms VALUES (22, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (23, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (24, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (25, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (26, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (27, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (28, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (29, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (30, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (31, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (32, ' ', '', '9e18949be5fd343b 2557c704bd74a715');
INSERT INTO public.session_terms VALUES (43, ' ', '', '7e6471216a9c8259 2557c704bd74a715');
INSERT INTO public.sessions VALUES (1, 'zi-00000000-0000-4000-8000-000000000005', 'archived', 'search', 'zi', 'model-b', '2026-03-01 09:00:00', '2026-03-10 09:00:00', '2026-03-10 09:00:00', 2, 26, 'Failure', NULL, NULL, NULL, NULL, '"Drop the old index"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (2, 'pi-00000000-0000-4000-8000-000000000004', 'archived', 'search', 'pi', 'model-b', '2026-03-01 09:00:00', '2026-03-10 09:00:00', '2026-03-10 09:00:00', 2, 19, 'Success', NULL, NULL, NULL, NULL, '"Rank by date"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (3, 'claude_code-00000000-0000-4000-8000-000000000001', 'archived', 'shop', 'claude_code', 'model-a', '2026-03-01 09:00:00', '2026-03-10 09:00:00', '2026-03-10 09:00:00', 6, 108, NULL, NULL, NULL, NULL, NULL, '"Fix the checkout"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (4, 'codex-00000000-0000-4000-8000-000000000002', 'archived', 'api', 'codex', NULL, '2026-03-01 09:00:00', '2026-03-10 09:00:00', '2026-03-10 09:00:00', 4, 45, NULL, NULL, NULL, NULL, NULL, '"Add paging"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (5, 'reread', 'archived', 'café', 'pi', 'model-b', '2026-03-10 09:01:01', '2026-03-10 09:01:01.00025', '2026-03-10 09:01:01.00025', 2, 5455, 'Success', NULL, NULL, NULL, NULL, '"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"', '{"goal_id":"ship","goal_name":"Ship it","observed_at":"2026-03-10T08:00:00Z","delegated_session_ids":[1],"note":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00","criteria":[{"key":"ci_green","label":"CI is green","status":"met","detail":"12 jobs"}]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (6, 'outgrown', 'archived', NULL, NULL, NULL, '2026-03-10 09:04:04', '2026-03-10 09:06:06.0015', '2026-03-10 09:04:04.001', 2, 14, 'Success', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (7, 'asker', 'needs_input', NULL, NULL, NULL, '2026-03-10 09:08:08', '2026-03-10 09:08:08.002', NULL, 0, 0, NULL, NULL, 'slack', NULL, NULL, NULL, '{"goal_id":"ship","criteria":[{"key":"ci_green","status":"unmet"}]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (8, 'analysis-of-2-000000000001', 'archived', 'general-agent', NULL, NULL, '2026-03-10 09:08:08.002', '2026-03-10 09:10:10.0025', '2026-03-10 09:10:10.0025', 0, 0, NULL, 2, 'cli', 'cli', NULL, '"Outcome analysis of session 2"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (9, 'completed', 'archived', NULL, NULL, 'c', '2026-03-10 09:11:11', '2026-03-10 09:11:11.00275', '2026-03-10 09:11:11.00275', 0, 0, 'Success', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (10, 'analysis-of-9-000000000002', 'archived', 'general-agent', NULL, NULL, '2026-03-10 09:12:12.003', '2026-03-10 09:14:14.0035', '2026-03-10 09:14:14.0035', 0, 0, NULL, 9, 'web_ui', 'web_ui', NULL, '"Outcome analysis of session 9"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (11, 'canceled', 'archived', NULL, NULL, 'x', '2026-03-10 09:15:15', '2026-03-10 09:15:15.00375', '2026-03-10 09:15:15.00375', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (12, 'queued', 'archived', NULL, NULL, 'm', '2026-03-10 09:17:17', '2026-03-10 09:17:17.00425', '2026-03-10 09:17:17.00425', 1, 10, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (13, 'running', 'archived', NULL, NULL, 'm', '2026-03-10 09:18:18', '2026-03-10 09:18:18.0045', '2026-03-10 09:18:18.0045', 1, 12, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (14, 'failed', 'archived', NULL, NULL, 'm', '2026-03-10 09:19:19', '2026-03-10 09:19:19.00475', '2026-03-10 09:19:19.00475', 1, 12, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (15, 'succeeded', 'archived', NULL, NULL, 'm', '2026-03-10 09:20:20', '2026-03-10 09:20:20.005', '2026-03-10 09:20:20.005', 1, 10, 'Success', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (16, 'analysis-of-15-000000000003', 'archived', 'general-agent', NULL, NULL, '2026-03-10 09:21:21.00525', '2026-03-10 09:23:23.00575', '2026-03-10 09:23:23.00575', 0, 0, NULL, 15, 'slack', 'mcp', 7, '"Outcome analysis of session 15"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (17, 'analysis-of-14-000000000004', 'failed', 'general-agent', NULL, NULL, '2026-03-10 09:24:24.006', '2026-03-10 09:25:25.00625', NULL, 0, 0, NULL, 14, 'slack', 'mcp', 7, '"Outcome analysis of session 14"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (18, 'analysis-of-13-000000000005', 'failed', 'general-agent', NULL, NULL, '2026-03-10 09:26:26.0065', '2027-01-02 18:57:19.717332', NULL, 0, 0, NULL, 13, 'slack', 'mcp', 7, '"Outcome analysis of session 13"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (20, 'claude_code-5b1f0c52-7d3e-4a86-9c41-2e8a6d90f713', 'archived', 'calendar', 'claude_code', 'claude-sonnet-4-5', '2026-03-01 09:00:00', '2027-01-02 18:57:20.007648', '2027-01-02 18:57:20.007648', 8, 320, 'Success', NULL, NULL, NULL, NULL, ' "Make the failing date test pass"', NULL, 360, 0.004278, 416, 80, 3600, 200, 0, 2, 1, 0, NULL);
INSERT INTO public.sessions VALUES (21, 'codex-00000000-0000-4000-8000-000000000009', 'archived', 'api', 'codex', NULL, '2026-03-02 09:00:00', '2027-01-02 18:57:20.007648', '2027-01-02 18:57:20.007648', 2, 23, NULL, NULL, NULL, NULL, NULL, ' "Try it with cursors"', NULL, 4, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, 'codex-00000000-0000-4000-8000-000000000008');
INSERT INTO public.sessions VALUES (22, 'crash-10', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (23, 'crash-9', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (24, 'crash-8', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (25, 'crash-7', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (26, 'crash-6', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (27, 'crash-5', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (28, 'crash-4', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (29, 'crash-3', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (30, 'crash-2', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (31, 'crash-1', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (32, 'crash-0', 'archived', NULL, NULL, 'broken', '2027-01-02 18:57:20', '2027-01-02 18:57:20.104217', '2027-01-02 18:57:20.104217', 1, 13, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (33, 'analysis-of-32-21d814f5269f', 'failed', 'general-agent', NULL, NULL, '2027-01-02 18:57:20.925191', '2027-01-02 18:57:21.649047', NULL, 0, 0, NULL, 32, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 32"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (34, 'analysis-of-31-e43be7ed0a2c', 'failed', 'general-agent', NULL, NULL, '2027-01-02 18:57:21.693248', '2027-01-02 18:57:21.780202', NULL, 0, 0, NULL, 31, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 31"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (35, 'analysis-of-30-5a82f7bb3933', 'failed', 'general-agent', NULL, NULL, '2027-01-02 18:57:21.813056', '2027-01-02 18:57:21.896323', NULL, 0, 0, NULL, 30, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 30"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (36, 'analysis-of-29-6fa2211cbfbb', 'failed', 'general-agent', NULL, NULL, '2027-01-02 18:57:21.929226', '2027-01-02 18:57:21.97992', NULL, 0, 0, NULL, 29, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 29"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (37, 'analysis-of-28-beac68da7d85', 'failed', 'general-agent', NULL, NULL, '2027-01-02 18:57:22.013247', '2027-01-02 18:57:22.096109', NULL, 0, 0, NULL, 28, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 28"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (38, 'analysis-of-27-0d45a3a4399d', 'failed', 'general-agent', NULL, NULL, '2027-01-02 18:57:22.124849', '2027-01-02 18:57:22.20825', NULL, 0, 0, NULL, 27, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 27"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (39, 'analysis-of-26-840b71023835', 'failed', 'general-agent', NULL, NULL, '2027-01-02 18:57:22.231648', '2027-01-02 18:57:22.308461', NULL, 0, 0, NULL, 26, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 26"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (40, 'analysis-of-25-5bf13f4dab3d', 'failed', 'general-agent', NULL, NULL, '2027-01-02 18:57:22.348813', '2027-01-02 18:57:22.539735', NULL, 0, 0, NULL, 25, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 25"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (41, 'analysis-of-24-319b03fb3a43', 'failed', 'general-agent', NULL, NULL, '2027-01-02 18:57:22.569056', '2027-01-02 18:57:22.625633', NULL, 0, 0, NULL, 24, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 24"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (42, 'analysis-of-23-65fa7408ec63', 'failed', 'general-agent', NULL, NULL, '2027-01-02 18:57:22.676316', '2027-01-02 18:57:22.747883', NULL, 0, 0, NULL, 23, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 23"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sessions VALUES (43, 'waiting-0', 'archived', NULL, NULL, 'slow', '2027-01-02 18:57:22', '2027-01-02 18:57:22.806295', '2027-01-02 18:57:22.806295', 1, 12, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES (44, 'analysis-of-43-2f34beb58c45', 'running', 'general-agent', NULL, NULL, '2027-01-02 18:57:22.860126', '2027-01-02 18:57:22.860126', NULL, 0, 0, NULL, 43, 'web_ui', 'web_ui', NULL, ' "Outcome analysis of session 43"', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.sign_outs VALUES ('0123456789abcdef', '2100-01-01 00:00:00');
INSERT INTO public.tool_tallies VALUES (20, 'Bash', 'claude-sonnet-4-5', '2026-02-23', 2, 1, 1, 0, 2, 120000, 60000, '2026-03-01 09:01:00', '2026-03-01 09:01:00');
INSERT INTO public.transcript_pages VALUES (1, '', 0, 2, 26, '[{"id":"e0","role":"user","text":"Drop the old index"},{"id":"e1","role":"assistant","text":"Dropped."}]', false);
INSERT INTO public.transcript_pages VALUES (2, '', 0, 2, 19, '[{"id":"e0","role":"user","text":"Rank by date"},{"id":"e1","role":"assistant","text":"Ranked."}]', false);
INSERT INTO public.transcript_pages VALUES (3, '', 0, 4, 64, '[{"id":"u0","role":"user","text":"Fix the checkout"},{"id":"u1","role":"tool_call","text":"Bash {\"command\":\"make test\"}"},{"id":"u2","role":"tool_error","text":"2 tests failed"},{"id":"u3","role":"assistant","text":"Fixed."}]', false);
INSERT INTO public.transcript_pages VALUES (3, 'a1', 0, 2, 44, '[{"id":"a10","role":"user","text":"Find the cart''s tests"},{"id":"a11","role":"assistant","text":"They are in tests/cart."}]', false);
INSERT INTO public.transcript_pages VALUES (4, '', 0, 2, 16, '[{"id":"line-2","role":"user","text":"Add paging"},{"id":"line-3","role":"assistant","text":"Added."}]', false);
INSERT INTO public.transcript_pages VALUES (4, '00000000-0000-4000-8000-000000000003', 0, 2, 29, '[{"id":"00000000-0000-4000-8000-000000000003-line-2","role":"user","text":"Review the paging"},{"id":"00000000-0000-4000-8000-000000000003-line-3","role":"assistant","text":"It is sound."}]', false);
INSERT INTO public.transcript_pages VALUES (5, '', 0, 1, 55, '[{"id":"e0","role":"user","text":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00 0"}]', false);
INSERT INTO public.transcript_pages VALUES (5, '', 1, 1, 5296, '[{"id":"long","role":"tool","text":"\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9"}]', false);
INSERT INTO public.transcript_pages VALUES (5, '', 2, 0, 104, '[{"id":"long","role":"tool","continued":true,"text":"\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9"}]', false);
INSERT INTO public.transcript_pages VALUES (6, '', 0, 2, 14, '[{"id":"e0","role":"user","text":"event 0"},{"id":"e1","role":"user","text":"event 1"}]', false);
INSERT INTO public.transcript_pages VALUES (12, '', 0, 1, 10, '[{"id":"e1","role":"user","text":"script: ok"}]', false);
INSERT INTO public.transcript_pages VALUES (13, '', 0, 1, 12, '[{"id":"e1","role":"user","text":"script: hang"}]', false);
INSERT INTO public.transcript_pages VALUES (14, '', 0, 1, 12, '[{"id":"e1","role":"user","text":"script: junk"}]', false);
INSERT INTO public.transcript_pages VALUES (15, '', 0, 1, 10, '[{"id":"e1","role":"user","text":"script: ok"}]', false);
INSERT INTO public.transcript_pages VALUES (20, '', 0, 8, 320, '[{"id":"e1","role":"user","text":"Make the failing date test pass","at":"2026-03-01T09:00:00.000Z"},{"id":"e2","role":"tool_call","text":"Bash {\"command\":\"pytest tests/test_dates.py\"}","at":"2026-03-01T09:01:00.000Z","call":"t1","tool":"Bash","model":"claude-sonnet-4-5","usage":{"input":101,"output":20,"cache_read":900,"cache_write":50},"cost_usd":0.0010605},{"id":"e3","role":"tool_error","text":"1 failed: expected 2026-03-01, got 2026-02-28","at":"2026-03-01T09:02:00.000Z","call":"t1","tool":"Bash","result":"failed"},{"id":"e4","role":"assistant","text":"I changed the rounding, but the test still fails.","at":"2026-03-01T09:03:00.000Z","model":"claude-sonnet-4-5","usage":{"input":103,"output":20,"cache_read":900,"cache_write":50},"cost_usd":0.0010665},{"id":"e5","role":"user","text":"It is a time zone problem: parse the date as UTC","at":"2026-03-01T09:04:00.000Z"},{"id":"e6","role":"tool_call","text":"Bash {\"command\":\"pytest tests/test_dates.py\"}","at":"2026-03-01T09:05:00.000Z","call":"t2","tool":"Bash","model":"claude-sonnet-4-5","usage":{"input":105,"output":20,"cache_read":900,"cache_write":50},"cost_usd":0.0010725},{"id":"e7","role":"tool_result","text":"1 passed","at":"2026-03-01T09:06:00.000Z","call":"t2","tool":"Bash","result":"succeeded"},{"id":"e8","role":"assistant","text":"Dates are now parsed as UTC, and the test passes.","at":"2026-03-01T09:07:00.000Z","model":"claude-sonnet-4-5","usage":{"input":107,"output":20,"cache_read":900,"cache_write":50},"cost_usd":0.0010785}]', true);
INSERT INTO public.transcript_pages VALUES (21, '', 0, 2, 23, '[{"id":"line-2","role":"user","text":"Try it with cursors","at":"2026-03-02T09:00:01.000Z"},{"id":"line-4","role":"assistant","text":"Done","at":"2026-03-02T09:00:05.000Z"}]', true);
INSERT INTO public.transcript_pages VALUES (22, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (23, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (24, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (25, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (26, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (27, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (28, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (29, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (30, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (31, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (32, '', 0, 1, 13, '[{"id":"e1","role":"user","text":"script: crash"}]', true);
INSERT INTO public.transcript_pages VALUES (43, '', 0, 1, 12, '[{"id":"e1","role":"user","text":"script: wait"}]', true);
SELECT pg_catalog.setval('public.failed_segments_id_seq', 1, true);
SELECT pg_catalog.setval('public.outcome_analyses_id_seq', 8, true);
SELECT pg_catalog.setval('public.outcome_analysis_batches_id_seq', 5, true);
SELECT pg_catalog.setval('public.sessions_id_seq', 44, true);
ALTER TABLE ONLY public.backlog
    ADD CONSTRAINT backlog_pkey PRIMARY KEY (job, session_id);
ALTER TABLE ONLY public.failed_segments
    ADD CONSTRAINT failed_segments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.imported_files
    ADD CONSTRAINT imported_files_pkey PRIMARY KEY (path_digest);
ALTER TABLE ONLY public.journal_lines
    ADD CONSTRAINT journal_lines_pkey PRIMARY KEY (journal, number);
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
ALTER TABLE ONLY public.session_terms
    ADD CONSTRAINT session_terms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tool_tallies
    ADD CONSTRAINT tool_tallies_pkey PRIMARY KEY (session_id, tool, model, week);
ALTER TABLE ONLY public.transcript_pages
    ADD CONSTRAINT transcript_pages_pkey PRIMARY KEY (session_id, agent, "position");
CREATE INDEX analyses_analyzer ON public.outcome_analyses USING btree (analyzer_session_id) WHERE (analyzer_session_id IS NOT NULL);
CREATE INDEX analyses_by_agent_root ON public.outcome_analyses USING btree (agent_root, root_outcome, failure_segment_count, costed, segment_count, cost_usd, failed_cost_usd, session_created_at, session_id, agent_runtime, model, superseded_at) WHERE (superseded_at IS NULL);
CREATE INDEX analyses_by_agent_runtime ON public.outcome_analyses USING btree (agent_runtime, root_outcome, failure_segment_count, costed, segment_count, cost_usd, failed_cost_usd, session_created_at, session_id, agent_root, model, superseded_at) WHERE (superseded_at IS NULL);
CREATE INDEX analyses_by_model ON public.outcome_analyses USING btree (model, root_outcome, failure_segment_count, costed, segment_count, cost_usd, failed_cost_usd, session_created_at, session_id, agent_root, agent_runtime, superseded_at) WHERE (superseded_at IS NULL);
CREATE INDEX analyses_by_session_week ON public.outcome_analyses USING btree (session_week, root_outcome, failure_segment_count, costed, segment_count, cost_usd, failed_cost_usd, session_created_at, session_id, agent_root, agent_runtime, model, superseded_at) WHERE (superseded_at IS NULL);
CREATE UNIQUE INDEX analyses_one_current ON public.outcome_analyses USING btree (session_id) WHERE (superseded_at IS NULL);
CREATE INDEX analyses_recent ON public.outcome_analyses USING btree (analyzed_at, id) WHERE (superseded_at IS NULL);
CREATE INDEX analyses_session ON public.outcome_analyses USING btree (session_id, id);
CREATE INDEX analyses_worst ON public.outcome_analyses USING btree (failure_segment_count, segment_count, id, root_outcome, costed, session_created_at, session_id, agent_root, agent_runtime, model, superseded_at) WHERE (superseded_at IS NULL);
CREATE INDEX backlog_session ON public.backlog USING btree (session_id);
CREATE INDEX batch_items_run ON public.outcome_analysis_batch_items USING btree (analysis_session_id);
CREATE INDEX batch_items_session ON public.outcome_analysis_batch_items USING btree (session_id);
CREATE INDEX batch_items_state ON public.outcome_analysis_batch_items USING btree (state, batch_id, "position");
CREATE UNIQUE INDEX batches_one_agent_running ON public.outcome_analysis_batches USING btree (by_agent) WHERE ((status = 'running'::text) AND by_agent);
CREATE INDEX batches_status ON public.outcome_analysis_batches USING btree (status);
CREATE INDEX failed_segments_costliest ON public.failed_segments USING btree (rank DESC, session_id DESC, "position", id);
CREATE INDEX failed_segments_index ON public.failed_segments USING gin (string_to_array(segment_terms, ' '::text) COLLATE "C");
CREATE INDEX failed_segments_session ON public.failed_segments USING btree (session_id);
CREATE INDEX imported_files_session ON public.imported_files USING btree (session_id);
CREATE INDEX journal_headers ON public.journal_lines USING btree (journal) WHERE (number = 0);
CREATE UNIQUE INDEX journal_lines_by_operation ON public.journal_lines USING btree (operation_key);
CREATE INDEX runs_batch ON public.outcome_analysis_runs USING btree (batch_id, id);
CREATE INDEX runs_open ON public.outcome_analysis_runs USING btree (created_at) WHERE (ended_at IS NULL);
CREATE INDEX session_terms_index ON public.session_terms USING gin (string_to_array(((((about_terms || ' '::text) || tree_terms) || ' '::text) || transcript_terms), ' '::text) COLLATE "C");
CREATE INDEX sessions_ledger ON public.sessions USING btree (created_at, id, agent_root, agent_runtime, model, root_outcome, status, analysis_target_id) WHERE ((status = 'archived'::text) AND (analysis_target_id IS NULL));
CREATE INDEX sessions_requester ON public.sessions USING btree (requesting_session_id) WHERE (requesting_session_id IS NOT NULL);
CREATE UNIQUE INDEX sessions_slug ON public.sessions USING btree (slug);
CREATE INDEX sessions_target ON public.sessions USING btree (analysis_target_id) WHERE (analysis_target_id IS NOT NULL);
CREATE INDEX sign_outs_cookie ON public.sign_outs USING btree (cookie_id);
ALTER TABLE ONLY public.backlog
    ADD CONSTRAINT backlog_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.failed_segments
    ADD CONSTRAINT failed_segments_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.imported_files
    ADD CONSTRAINT imported_files_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.session_terms
    ADD CONSTRAINT session_terms_id_fkey FOREIGN KEY (id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_analysis_target_id_fkey FOREIGN KEY (analysis_target_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_requesting_session_id_fkey FOREIGN KEY (requesting_session_id) REFERENCES public.sessions(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.tool_tallies
    ADD CONSTRAINT tool_tallies_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.transcript_pages
    ADD CONSTRAINT transcript_pages_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
