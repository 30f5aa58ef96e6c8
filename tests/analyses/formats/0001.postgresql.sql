-- A store in format 0001. Every later release must open it, so never edit this file.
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
ALTER TABLE ONLY public.sessions ALTER COLUMN id SET DEFAULT nextval('public.sessions_id_seq'::regclass);
INSERT INTO public.outcome_analyses VALUES (1, 1, NULL, '1', 'shop', 'codex', 'small', '2026-03-10 12:00:00', 'Failure', 1, 1, 1, '2026-03-10 12:00:00', '2026-03-10 12:00:00', false, NULL);
INSERT INTO public.outcome_analyses VALUES (2, 1, NULL, '1', 'shop', 'codex', 'small', '2026-03-10 12:00:00', 'Success', 3, 1, 2, '2026-03-10 12:00:00', NULL, false, '"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"');
INSERT INTO public.outcome_analysis_trees VALUES (1, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
INSERT INTO public.outcome_analysis_trees VALUES (2, '{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 1","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]},{"id":"S0.1","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 2","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}');
INSERT INTO public.outcomes_revision VALUES ('0001');
INSERT INTO public.sessions VALUES (2, 'unanalyzed', 'archived', NULL, NULL, NULL, '2026-03-10 12:00:00', '2026-03-10 12:00:00', '2026-03-10 12:00:00', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES (1, 'analyzed', 'archived', 'shop', 'codex', 'small', '2026-03-10 12:00:00', '2026-03-10 12:00:00', '2026-03-10 12:00:00', 2, 14, 'Success', NULL, NULL, NULL, NULL, '"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"', '{"goal_id":"ship","criteria":[{"key":"ci_green","status":"met"}]}');
INSERT INTO public.transcript_pages VALUES (1, '', 0, 2, 14, '[{"id":"e0","role":"user","text":"event 0"},{"id":"e1","role":"user","text":"event 1"}]');
SELECT pg_catalog.setval('public.outcome_analyses_id_seq', 2, true);
SELECT pg_catalog.setval('public.sessions_id_seq', 2, true);
ALTER TABLE ONLY public.outcome_analyses
    ADD CONSTRAINT outcome_analyses_pkey PRIMARY KEY (id);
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
CREATE INDEX sessions_ledger ON public.sessions USING btree (created_at, id, agent_root, agent_runtime, model, root_outcome, status, analysis_target_id) WHERE ((status = 'archived'::text) AND (analysis_target_id IS NULL));
CREATE INDEX sessions_requester ON public.sessions USING btree (requesting_session_id) WHERE (requesting_session_id IS NOT NULL);
CREATE UNIQUE INDEX sessions_slug ON public.sessions USING btree (slug);
CREATE INDEX sessions_target ON public.sessions USING btree (analysis_target_id) WHERE (analysis_target_id IS NOT NULL);
ALTER TABLE ONLY public.outcome_analyses
    ADD CONSTRAINT outcome_analyses_analyzer_session_id_fkey FOREIGN KEY (analyzer_session_id) REFERENCES public.sessions(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.outcome_analyses
    ADD CONSTRAINT outcome_analyses_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outcome_analysis_trees
    ADD CONSTRAINT outcome_analysis_trees_analysis_id_fkey FOREIGN KEY (analysis_id) REFERENCES public.outcome_analyses(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_analysis_target_id_fkey FOREIGN KEY (analysis_target_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_requesting_session_id_fkey FOREIGN KEY (requesting_session_id) REFERENCES public.sessions(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.transcript_pages
    ADD CONSTRAINT transcript_pages_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
