BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0a7b011e7b39');
CREATE TABLE cmd_segment2task (
	task_id INTEGER NOT NULL, 
	cmd_segment_id INTEGER NOT NULL, 
	_value VARCHAR(100), 
	_index INTEGER, 
	PRIMARY KEY (task_id, cmd_segment_id), 
	FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	FOREIGN KEY(cmd_segment_id) REFERENCES command_segments (id) ON DELETE CASCADE
);
CREATE TABLE command_segments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name VARCHAR(50) NOT NULL, 
	segment_type VARCHAR(12) NOT NULL, 
	UNIQUE (name), 
	CONSTRAINT segmenttype CHECK (segment_type IN ('env_variable', 'parameter'))
);
CREATE TABLE groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name VARCHAR(40), 
	created_at DATETIME, 
	is_default BOOLEAN, 
	CHECK (is_default IN (0, 1))
);
CREATE TABLE jobs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name VARCHAR(40) NOT NULL, 
	description TEXT, 
	user_id INTEGER, 
	_status VARCHAR(14) NOT NULL, 
	_start_at DATETIME, 
	_stop_at DATETIME, 
	is_queued BOOLEAN, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT jobstatus CHECK (_status IN ('not_running', 'running', 'terminated', 'unsynchronized', 'pending')), 
	CHECK (is_queued IN (0, 1))
);
CREATE TABLE reservations (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	user_id INTEGER NOT NULL, 
	title VARCHAR(60) NOT NULL, 
	description VARCHAR(200), 
	resource_id VARCHAR(60) NOT NULL, 
	is_cancelled BOOLEAN, 
	gpu_util_avg INTEGER, 
	mem_util_avg INTEGER, 
	_start DATETIME NOT NULL, 
	_end DATETIME NOT NULL, 
	created_at DATETIME, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CHECK (is_cancelled IN (0, 1))
);
INSERT INTO "reservations" VALUES(1,2,'Cancelled','','GPU-aaaaaaaa-0000-0000-0000-000000000000',1,NULL,NULL,'2021-03-28 09:00:00.000000','2021-03-28 12:00:00.000000','2026-12-31 10:09:06.116933');
INSERT INTO "reservations" VALUES(2,1,'Training','','GPU-aaaaaaaa-0000-0000-0000-000000000000',NULL,NULL,NULL,'2021-03-27 22:00:00.000000','2021-04-04 22:00:00.000000','2026-12-31 10:09:06.239524');
INSERT INTO "reservations" VALUES(3,1,'Training','','GPU-bbbbbbbb-0000-0000-0000-000000000000',NULL,NULL,NULL,'2021-03-27 22:00:00.000000','2021-04-04 22:00:00.000000','2026-12-31 10:09:06.279734');
INSERT INTO "reservations" VALUES(4,1,'Training','','GPU-cccccccc-0000-0000-0000-000000000000',NULL,NULL,NULL,'2021-03-27 22:00:00.000000','2021-04-04 22:00:00.000000','2026-12-31 10:09:06.342333');
INSERT INTO "reservations" VALUES(5,2,'Zażółć <b>','','GPU-bbbbbbbb-0000-0000-0000-000000000000',NULL,NULL,NULL,'2077-01-11 09:00:00.500000','2077-01-11 12:00:00.000000','2026-12-31 10:09:06.393557');
INSERT INTO "reservations" VALUES(6,2,'On a card that is gone','','GPU-dddddddd-0000-0000-0000-000000000000',NULL,NULL,NULL,'2020-06-01 08:00:00.000000','2020-06-01 09:00:00.000000','2026-12-31 10:09:06.432594');
CREATE TABLE resources (
	id VARCHAR(64) NOT NULL, 
	name VARCHAR(40), 
	hostname VARCHAR(64), 
	PRIMARY KEY (id)
);
INSERT INTO "resources" VALUES('GPU-aaaaaaaa-0000-0000-0000-000000000000','NVIDIA A100','gpu1.example.org');
INSERT INTO "resources" VALUES('GPU-bbbbbbbb-0000-0000-0000-000000000000','Tesla T4','gpu1.example.org');
INSERT INTO "resources" VALUES('GPU-cccccccc-0000-0000-0000-000000000000','Tesla T4','gpu2.example.org');
CREATE TABLE restriction2assignee (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	restriction_id INTEGER NOT NULL, 
	group_id INTEGER, 
	user_id INTEGER, 
	FOREIGN KEY(restriction_id) REFERENCES restrictions (id) ON DELETE CASCADE, 
	FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE restriction2resource (
	restriction_id INTEGER NOT NULL, 
	resource_id VARCHAR(64) NOT NULL, 
	PRIMARY KEY (restriction_id, resource_id), 
	FOREIGN KEY(restriction_id) REFERENCES restrictions (id) ON DELETE CASCADE, 
	FOREIGN KEY(resource_id) REFERENCES resources (id) ON DELETE CASCADE
);
CREATE TABLE restriction2schedule (
	restriction_id INTEGER NOT NULL, 
	schedule_id INTEGER NOT NULL, 
	PRIMARY KEY (restriction_id, schedule_id), 
	FOREIGN KEY(restriction_id) REFERENCES restrictions (id) ON DELETE CASCADE, 
	FOREIGN KEY(schedule_id) REFERENCES restriction_schedules (id) ON DELETE CASCADE
);
CREATE TABLE restriction_schedules (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	schedule_days VARCHAR(7) NOT NULL, 
	hour_start TIME NOT NULL, 
	hour_end TIME NOT NULL
);
CREATE TABLE restrictions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name VARCHAR(50), 
	created_at DATETIME, 
	starts_at DATETIME NOT NULL, 
	ends_at DATETIME, 
	is_global BOOLEAN NOT NULL, 
	CHECK (is_global IN (0, 1))
);
CREATE TABLE revoked_tokens (
	id INTEGER NOT NULL, 
	jti VARCHAR(120) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (jti)
);
CREATE TABLE roles (
	id INTEGER NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	user_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "roles" VALUES(1,'user',1);
INSERT INTO "roles" VALUES(2,'user',2);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('reservations',6);
CREATE TABLE tasks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	job_id INTEGER, 
	hostname VARCHAR(40) NOT NULL, 
	pid INTEGER, 
	_status VARCHAR(14) NOT NULL, 
	command VARCHAR(400) NOT NULL, 
	gpu_id INTEGER, 
	FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE, 
	CONSTRAINT taskstatus CHECK (_status IN ('not_running', 'running', 'terminated', 'unsynchronized'))
);
CREATE TABLE user2group (
	user_id INTEGER NOT NULL, 
	group_id INTEGER NOT NULL, 
	created_at DATETIME, 
	PRIMARY KEY (user_id, group_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
CREATE TABLE users (
	id INTEGER NOT NULL, 
	username VARCHAR(40) NOT NULL, 
	email VARCHAR(64) DEFAULT '<email_missing>' NOT NULL, 
	created_at DATETIME, 
	_hashed_password VARCHAR(120) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (username)
);
INSERT INTO "users" VALUES(1,'anna','anna@example.org','2026-12-31 10:09:05.918412','$pbkdf2-sha256$29000$2/ufkxLCGCOEEKL0vrd2bg$Qag7O5z4F8Ch47vgfw93qmcUi95ZAIL9rbeh/4iTQxg');
INSERT INTO "users" VALUES(2,'bob','bob@example.org','2026-12-31 10:09:05.957070','$pbkdf2-sha256$29000$R0iJ0XovReg953xvLcVYyw$BkDeYe7vLF.c4v4kIgfnEdsptZZA.xITQ7M.2nb3ugM');
COMMIT;
