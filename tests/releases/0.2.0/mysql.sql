/*M!999999\- enable the sandbox mode */ 

/*!40101 SET @OLD_CHARACTER_SET_CLIENT=@@CHARACTER_SET_CLIENT */;
/*!40101 SET @OLD_CHARACTER_SET_RESULTS=@@CHARACTER_SET_RESULTS */;
/*!40101 SET @OLD_COLLATION_CONNECTION=@@COLLATION_CONNECTION */;
/*!40101 SET NAMES utf8mb4 */;
/*!40103 SET @OLD_TIME_ZONE=@@TIME_ZONE */;
/*!40103 SET TIME_ZONE='+00:00' */;
/*!40014 SET @OLD_UNIQUE_CHECKS=@@UNIQUE_CHECKS, UNIQUE_CHECKS=0 */;
/*!40014 SET @OLD_FOREIGN_KEY_CHECKS=@@FOREIGN_KEY_CHECKS, FOREIGN_KEY_CHECKS=0 */;
/*!40101 SET @OLD_SQL_MODE=@@SQL_MODE, SQL_MODE='NO_AUTO_VALUE_ON_ZERO' */;
/*!40111 SET @OLD_SQL_NOTES=@@SQL_NOTES, SQL_NOTES=0 */;
DROP TABLE IF EXISTS `analytics_consumer_state`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_consumer_state` (
  `id` varchar(255) NOT NULL,
  `value` varchar(64) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_consumer_state` WRITE;
/*!40000 ALTER TABLE `analytics_consumer_state` DISABLE KEYS */;
/*!40000 ALTER TABLE `analytics_consumer_state` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_dead_letters`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_dead_letters` (
  `id` varchar(64) NOT NULL,
  `topic` varchar(64) NOT NULL,
  `key` text NOT NULL,
  `payload` mediumtext NOT NULL,
  `cause` text NOT NULL,
  `failedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_dead_letters_failedAt` (`failedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_dead_letters` WRITE;
/*!40000 ALTER TABLE `analytics_dead_letters` DISABLE KEYS */;
/*!40000 ALTER TABLE `analytics_dead_letters` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_group_days`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_group_days` (
  `id` varchar(80) NOT NULL,
  `groupId` varchar(64) NOT NULL,
  `day` int(11) NOT NULL,
  `peak` int(11) NOT NULL,
  `figures` text NOT NULL,
  `hours` text NOT NULL,
  `students` mediumtext NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_group_days_groupId_day_peak` (`groupId`,`day`,`peak`),
  KEY `analytics_group_days_day` (`day`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_group_days` WRITE;
/*!40000 ALTER TABLE `analytics_group_days` DISABLE KEYS */;
INSERT INTO `analytics_group_days` VALUES
('Fj3h9HF7Nz2RmeEcWguwoJKyYGJ:20816','Fj3h9HF7Nz2RmeEcWguwoJKyYGJ',20816,2,'{\"visits\":2,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','{\"visits\":[0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,3305576,7200000,3894424,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('Fj3h9HF7Nz2RmeEcWguwoJKyYGJ:20818','Fj3h9HF7Nz2RmeEcWguwoJKyYGJ',20818,1,'{\"visits\":1,\"autoClosed\":0,\"anonymous\":0,\"timed\":0,\"dwellMs\":0,\"seatMs\":0,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":1,\"usedMs\":0,\"usedSeatMs\":0,\"usedCapacityMs\":0,\"fullMs\":0}','{\"visits\":[0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('RBNvo1WzZ4oRRq0W9-hknpT7T8I:20816','RBNvo1WzZ4oRRq0W9-hknpT7T8I',20816,2,'{\"visits\":2,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','{\"visits\":[0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,3305576,7200000,3894424,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('RBNvo1WzZ4oRRq0W9-hknpT7T8I:20818','RBNvo1WzZ4oRRq0W9-hknpT7T8I',20818,1,'{\"visits\":1,\"autoClosed\":0,\"anonymous\":0,\"timed\":0,\"dwellMs\":0,\"seatMs\":0,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":1,\"usedMs\":0,\"usedSeatMs\":0,\"usedCapacityMs\":0,\"fullMs\":0}','{\"visits\":[0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('fGdfjmfZF98rlCZk3bEti8Qsd-p:20816','fGdfjmfZF98rlCZk3bEti8Qsd-p',20816,2,'{\"visits\":2,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','{\"visits\":[0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,3305576,7200000,3894424,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('fGdfjmfZF98rlCZk3bEti8Qsd-p:20818','fGdfjmfZF98rlCZk3bEti8Qsd-p',20818,1,'{\"visits\":1,\"autoClosed\":0,\"anonymous\":0,\"timed\":0,\"dwellMs\":0,\"seatMs\":0,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":1,\"usedMs\":0,\"usedSeatMs\":0,\"usedCapacityMs\":0,\"fullMs\":0}','{\"visits\":[0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('k7kCto0k-Ih0TUFLVfpVhf5xsM7:20816','k7kCto0k-Ih0TUFLVfpVhf5xsM7',20816,2,'{\"visits\":2,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','{\"visits\":[0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,3305576,7200000,3894424,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ=='),
('k7kCto0k-Ih0TUFLVfpVhf5xsM7:20818','k7kCto0k-Ih0TUFLVfpVhf5xsM7',20818,1,'{\"visits\":1,\"autoClosed\":0,\"anonymous\":0,\"timed\":0,\"dwellMs\":0,\"seatMs\":0,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":1,\"usedMs\":0,\"usedSeatMs\":0,\"usedCapacityMs\":0,\"fullMs\":0}','{\"visits\":[0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','AQ==');
/*!40000 ALTER TABLE `analytics_group_days` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_inbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_inbox` (
  `id` varchar(64) NOT NULL,
  `handledAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_inbox_handledAt` (`handledAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_inbox` WRITE;
/*!40000 ALTER TABLE `analytics_inbox` DISABLE KEYS */;
INSERT INTO `analytics_inbox` VALUES
('01a2cb3a-a142-719d-9e89-6406fce8ca72',1798705946999),
('01a2cb3a-a18f-7421-af63-109dfd4f092a',1798705947085),
('01a2cb3a-a27f-7420-bb1f-cb9373ef09c3',1798705947308),
('01a2cb3a-a2c7-7219-acad-0e5f592a3b7a',1798705947371),
('01a2cb3a-a30b-7145-82b6-6edb454b4d4c',1798705947579),
('01a2cb3a-a334-77a2-8813-04d477b13c8e',1798705947579),
('01a2cb3a-a3a4-7459-96d0-5aedfc2c4917',1798705947716),
('01a2cb3a-a5e5-7379-9e33-2ef247a4621c',1798705948166),
('01a2cb3a-a605-712b-b7ba-ae3bec7ff4d3',1798705948234),
('01a2cb3a-a98e-76a9-a165-8c6af8fd73ae',1798705949203),
('01a2cb3a-aa20-7730-aae2-6a447088fb12',1798705949360),
('01a2cb3a-acac-709b-9981-d687301c1a11',1798705949897),
('01a2cb3a-ae31-702e-9999-9b05cce23817',1798705950338),
('01a2cb3a-aec8-72ad-8d80-30d9559c2314',1798705950454),
('01a2cb3a-af5a-7007-b95c-c53721d784f9',1798705950589),
('01a2cb3a-afe5-7059-8955-7ec5c925c000',1798705950744),
('01a2cb3a-b0d0-71a4-a4a3-4c53cec75cb2',1798705950974),
('01a2cb3a-b17c-764b-862d-fdff114cfb07',1798705951126),
('01a2cb3a-b2bb-77d8-964d-c4b944f31155',1798705951456);
/*!40000 ALTER TABLE `analytics_inbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_migrations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_migrations` (
  `id` int(11) NOT NULL AUTO_INCREMENT,
  `timestamp` bigint(20) NOT NULL,
  `name` varchar(255) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=6 DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_migrations` WRITE;
/*!40000 ALTER TABLE `analytics_migrations` DISABLE KEYS */;
INSERT INTO `analytics_migrations` VALUES
(1,1798675200000,'CreateRevocations1798675200000'),
(2,1798675200001,'CreateEventTables1798675200001'),
(3,1798675200100,'CreateOccupancyTables1798675200100'),
(4,1798675200101,'CreateSyncHours1798675200101'),
(5,1798675200102,'CreateRollupTables1798675200102');
/*!40000 ALTER TABLE `analytics_migrations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_outbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_outbox` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `topic` varchar(64) NOT NULL,
  `key` varchar(64) NOT NULL,
  `payload` mediumtext NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `parkedBecause` text DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_outbox` WRITE;
/*!40000 ALTER TABLE `analytics_outbox` DISABLE KEYS */;
/*!40000 ALTER TABLE `analytics_outbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_refusals`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_refusals` (
  `id` varchar(64) NOT NULL,
  `roomId` varchar(64) DEFAULT NULL,
  `reason` varchar(32) NOT NULL,
  `refusedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_refusals_roomId_reason_refusedAt` (`roomId`,`reason`,`refusedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_refusals` WRITE;
/*!40000 ALTER TABLE `analytics_refusals` DISABLE KEYS */;
INSERT INTO `analytics_refusals` VALUES
('01a2cb3a-a605-712b-b7ba-a866184c731f','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806','student_not_found',1798705948165);
/*!40000 ALTER TABLE `analytics_refusals` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_revocations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_revocations` (
  `id` varchar(64) NOT NULL,
  `revokedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_revocations` WRITE;
/*!40000 ALTER TABLE `analytics_revocations` DISABLE KEYS */;
INSERT INTO `analytics_revocations` VALUES
('01a2cb3a-a376-708c-b920-6c6ccdfd5ab1',1798705947544);
/*!40000 ALTER TABLE `analytics_revocations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_room_rollups`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_room_rollups` (
  `id` varchar(80) NOT NULL,
  `roomId` varchar(64) NOT NULL,
  `span` int(11) NOT NULL,
  `day` int(11) NOT NULL,
  `figures` text NOT NULL,
  `students` mediumtext NOT NULL,
  `hours` text DEFAULT NULL,
  `presence` mediumtext DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_room_rollups_roomId_span_day` (`roomId`,`span`,`day`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_room_rollups` WRITE;
/*!40000 ALTER TABLE `analytics_room_rollups` DISABLE KEYS */;
INSERT INTO `analytics_room_rollups` VALUES
('01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806:1:20816','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',1,20816,'{\"visits\":2,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','AQ==','{\"visits\":[0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,3305576,7200000,3894424,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','{\"since\":1798513200000,\"arrivals\":\"zIOKBgA=\",\"departures\":\"zL3BCQA=\"}'),
('01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806:1:20818','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',1,20818,'{\"visits\":1,\"autoClosed\":0,\"anonymous\":0,\"timed\":0,\"dwellMs\":0,\"seatMs\":0,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":1,\"usedMs\":0,\"usedSeatMs\":0,\"usedCapacityMs\":0,\"fullMs\":0}','AQ==','{\"visits\":[0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"seatMs\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}','{\"since\":1798686000000,\"arrivals\":\"5MTBCQ==\",\"departures\":\"gLiZKQ==\"}'),
('01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806:64:20800','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',64,20800,'{\"visits\":3,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','AQ==',NULL,NULL),
('01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806:8:20816','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',8,20816,'{\"visits\":3,\"autoClosed\":0,\"anonymous\":1,\"timed\":2,\"dwellMs\":14400000,\"seatMs\":14400000,\"autoClosedSeatMs\":0,\"refusals\":0,\"peak\":2,\"usedMs\":7200000,\"usedSeatMs\":14400000,\"usedCapacityMs\":14400000,\"fullMs\":7200000}','AQ==',NULL,NULL);
/*!40000 ALTER TABLE `analytics_room_rollups` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_room_totals`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_room_totals` (
  `id` varchar(64) NOT NULL,
  `occupancy` int(11) NOT NULL,
  `visits` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_room_totals` WRITE;
/*!40000 ALTER TABLE `analytics_room_totals` DISABLE KEYS */;
INSERT INTO `analytics_room_totals` VALUES
('01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',1,3);
/*!40000 ALTER TABLE `analytics_room_totals` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_room_versions`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_room_versions` (
  `id` varchar(80) NOT NULL,
  `roomId` varchar(64) NOT NULL,
  `state` text NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_room_versions_roomId` (`roomId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_room_versions` WRITE;
/*!40000 ALTER TABLE `analytics_room_versions` DISABLE KEYS */;
INSERT INTO `analytics_room_versions` VALUES
('01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806:1','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806','{\"roomId\":\"01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806\",\"code\":\"A-101\",\"capacity\":2,\"type\":\"CLASSROOM\",\"building\":\"Bloco Ação\",\"timeZone\":\"America/Sao_Paulo\",\"openingHours\":null,\"closed\":false,\"deleted\":false,\"changedAt\":\"2026-12-31T08:32:26.851Z\",\"version\":1}'),
('01a2cb3a-a175-7199-a496-38d24a84df3d:1','01a2cb3a-a175-7199-a496-38d24a84df3d','{\"roomId\":\"01a2cb3a-a175-7199-a496-38d24a84df3d\",\"code\":\"LAB-1\",\"capacity\":40,\"type\":\"LABORATORY\",\"building\":null,\"timeZone\":\"America/Sao_Paulo\",\"openingHours\":[{\"days\":[\"sat\"],\"opens\":\"20:00\",\"closes\":\"02:00\"}],\"closed\":false,\"deleted\":false,\"changedAt\":\"2026-12-31T08:32:26.997Z\",\"version\":1}');
/*!40000 ALTER TABLE `analytics_room_versions` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_rooms`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_rooms` (
  `id` varchar(64) NOT NULL,
  `code` varchar(64) NOT NULL,
  `capacity` int(11) NOT NULL,
  `type` varchar(32) NOT NULL,
  `building` varchar(200) DEFAULT NULL,
  `timeZone` varchar(64) NOT NULL,
  `deleted` tinyint(1) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_rooms` WRITE;
/*!40000 ALTER TABLE `analytics_rooms` DISABLE KEYS */;
INSERT INTO `analytics_rooms` VALUES
('01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806','A-101',2,'CLASSROOM','Bloco Ação','America/Sao_Paulo',0,1),
('01a2cb3a-a175-7199-a496-38d24a84df3d','LAB-1',40,'LABORATORY',NULL,'America/Sao_Paulo',0,1);
/*!40000 ALTER TABLE `analytics_rooms` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_stale_days`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_stale_days` (
  `id` varchar(80) NOT NULL,
  `roomId` varchar(64) NOT NULL,
  `day` int(11) NOT NULL,
  `changes` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_stale_days_roomId_day` (`roomId`,`day`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_stale_days` WRITE;
/*!40000 ALTER TABLE `analytics_stale_days` DISABLE KEYS */;
/*!40000 ALTER TABLE `analytics_stale_days` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_student_numbers`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_student_numbers` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `studentId` varchar(64) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `studentId` (`studentId`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_student_numbers` WRITE;
/*!40000 ALTER TABLE `analytics_student_numbers` DISABLE KEYS */;
INSERT INTO `analytics_student_numbers` VALUES
(1,'01a2cb3a-a1b2-748f-a11d-45ba22cda548');
/*!40000 ALTER TABLE `analytics_student_numbers` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_sync_hours`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_sync_hours` (
  `id` varchar(100) NOT NULL,
  `connection` varchar(64) NOT NULL,
  `hour` bigint(20) NOT NULL,
  `calls` bigint(20) NOT NULL,
  `throttles` bigint(20) NOT NULL,
  `tasks` bigint(20) NOT NULL,
  `failures` bigint(20) NOT NULL,
  `records` bigint(20) NOT NULL,
  `peakQuotaRatio` double NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_sync_hours_connection_id` (`connection`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_sync_hours` WRITE;
/*!40000 ALTER TABLE `analytics_sync_hours` DISABLE KEYS */;
INSERT INTO `analytics_sync_hours` VALUES
('1798704000000_4XT9IteliWqvlkbEdOZHj1XgPtb','fiscal',1798704000000,12,0,13,0,3,0,8),
('1798704000000_bjRIHIT-lwvssTWNIaVgMz8eO82','roster',1798704000000,2,0,2,0,3,0,2);
/*!40000 ALTER TABLE `analytics_sync_hours` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `analytics_visits`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `analytics_visits` (
  `id` varchar(64) NOT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `roomId` varchar(64) NOT NULL,
  `checkedInAt` bigint(20) NOT NULL,
  `checkedOutAt` bigint(20) DEFAULT NULL,
  `closedBy` varchar(32) DEFAULT NULL,
  `isLong` tinyint(1) NOT NULL,
  `voided` tinyint(1) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `analytics_visits_roomId_isLong_checkedInAt` (`roomId`,`isLong`,`checkedInAt`),
  KEY `analytics_visits_studentId` (`studentId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `analytics_visits` WRITE;
/*!40000 ALTER TABLE `analytics_visits` DISABLE KEYS */;
INSERT INTO `analytics_visits` VALUES
('01a2cb3a-a276-77c1-9f92-6c7d2d0506c4','01a2cb3a-a1b2-748f-a11d-45ba22cda548','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',1798525947212,1798533147212,'staff',0,0,1),
('01a2cb3a-a2c2-70b4-9492-d31ad549373e',NULL,'01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',1798525947212,1798533147212,'staff',0,0,2),
('01a2cb3a-a5e4-715e-8f68-b9f173e29171','01a2cb3a-a1b2-748f-a11d-45ba22cda548','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',1798705948132,NULL,NULL,0,0,1);
/*!40000 ALTER TABLE `analytics_visits` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_consumer_state`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_consumer_state` (
  `id` varchar(255) NOT NULL,
  `value` varchar(64) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_consumer_state` WRITE;
/*!40000 ALTER TABLE `checkin_consumer_state` DISABLE KEYS */;
/*!40000 ALTER TABLE `checkin_consumer_state` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_corrections`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_corrections` (
  `id` varchar(64) NOT NULL,
  `visitId` varchar(64) NOT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `reason` varchar(500) DEFAULT NULL,
  `credentialId` varchar(64) NOT NULL,
  `before` text DEFAULT NULL,
  `after` text NOT NULL,
  `correctedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_corrections_visitId` (`visitId`),
  KEY `checkin_corrections_studentId` (`studentId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_corrections` WRITE;
/*!40000 ALTER TABLE `checkin_corrections` DISABLE KEYS */;
INSERT INTO `checkin_corrections` VALUES
('01a2cb3a-a284-70e0-b8f8-273dd3a67b0b','01a2cb3a-a276-77c1-9f92-6c7d2d0506c4','01a2cb3a-a1b2-748f-a11d-45ba22cda548','The kiosk was off','root',NULL,'{\"roomId\":\"01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806\",\"checkedInAt\":\"2026-12-29T06:32:27.212Z\",\"checkedOutAt\":\"2026-12-29T08:32:27.212Z\",\"closedBy\":\"staff\",\"flags\":[\"corrected\"],\"voided\":false,\"version\":1}',1798705947253),
('01a2cb3a-a2c9-7410-bc21-b4b56c97c116','01a2cb3a-a2c2-70b4-9492-d31ad549373e',NULL,NULL,'root',NULL,'{\"roomId\":\"01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806\",\"checkedInAt\":\"2026-12-29T06:32:27.212Z\",\"checkedOutAt\":\"2026-12-29T08:32:27.212Z\",\"closedBy\":\"staff\",\"flags\":[\"corrected\"],\"voided\":false,\"version\":1}',1798705947330);
/*!40000 ALTER TABLE `checkin_corrections` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_dead_letters`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_dead_letters` (
  `id` varchar(64) NOT NULL,
  `topic` varchar(64) NOT NULL,
  `key` text NOT NULL,
  `payload` mediumtext NOT NULL,
  `cause` text NOT NULL,
  `failedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_dead_letters_failedAt` (`failedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_dead_letters` WRITE;
/*!40000 ALTER TABLE `checkin_dead_letters` DISABLE KEYS */;
/*!40000 ALTER TABLE `checkin_dead_letters` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_erasures`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_erasures` (
  `id` varchar(64) NOT NULL,
  `credentialId` varchar(64) NOT NULL,
  `erasedAt` bigint(20) NOT NULL,
  `liftedAt` bigint(20) DEFAULT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_erasures` WRITE;
/*!40000 ALTER TABLE `checkin_erasures` DISABLE KEYS */;
INSERT INTO `checkin_erasures` VALUES
('01a2cb3a-a226-7671-a9e5-aab1f85262ab','root',1798705947439,NULL,1798705947439,1);
/*!40000 ALTER TABLE `checkin_erasures` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_inbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_inbox` (
  `id` varchar(64) NOT NULL,
  `handledAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_inbox_handledAt` (`handledAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_inbox` WRITE;
/*!40000 ALTER TABLE `checkin_inbox` DISABLE KEYS */;
INSERT INTO `checkin_inbox` VALUES
('01a2cb3a-a334-77a2-8813-04d477b13c8e',1798705947477),
('01a2cb3a-a3a4-7459-96d0-5aedfc2c4917',1798705947679),
('01a2cb3a-a967-73c9-86b0-76b0fb557f7e',1798705949114),
('01a2cb3a-a967-73c9-86b0-7e2c31e016aa',1798705949114),
('01a2cb3a-a967-73c9-86b0-85a9b135b6e5',1798705949114);
/*!40000 ALTER TABLE `checkin_inbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_migrations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_migrations` (
  `id` int(11) NOT NULL AUTO_INCREMENT,
  `timestamp` bigint(20) NOT NULL,
  `name` varchar(255) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=5 DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_migrations` WRITE;
/*!40000 ALTER TABLE `checkin_migrations` DISABLE KEYS */;
INSERT INTO `checkin_migrations` VALUES
(1,1798675200000,'CreateRevocations1798675200000'),
(2,1798675200001,'CreateEventTables1798675200001'),
(3,1798675200100,'CreateCheckinTables1798675200100'),
(4,1798702000000,'CreateSignInLinks1798702000000');
/*!40000 ALTER TABLE `checkin_migrations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_outbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_outbox` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `topic` varchar(64) NOT NULL,
  `key` varchar(64) NOT NULL,
  `payload` mediumtext NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `parkedBecause` text DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=19 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_outbox` WRITE;
/*!40000 ALTER TABLE `checkin_outbox` DISABLE KEYS */;
INSERT INTO `checkin_outbox` VALUES
(18,'attendance.events','01a2cb3a-c039-701b-b143-59737b50369f','{\"specversion\":\"1.0\",\"id\":\"01a2cb3a-c03a-7731-8f25-90fde3fdbceb\",\"source\":\"/catraca/checkin\",\"type\":\"AttendanceCheckedIn\",\"subject\":\"01a2cb3a-c039-701b-b143-59737b50369f\",\"time\":\"2026-12-31T08:32:34.873Z\",\"datacontenttype\":\"application/json\",\"data\":{\"checkInId\":\"01a2cb3a-c039-701b-b143-59737b50369f\",\"roomId\":\"01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806\",\"checkedInAt\":\"2026-12-31T08:32:34.873Z\",\"checkedOutAt\":null,\"closedBy\":null,\"flags\":[],\"version\":1,\"studentId\":\"01a2cb3a-a1da-751a-a7d0-61fe124d7e01\"}}',1798705954874,NULL);
/*!40000 ALTER TABLE `checkin_outbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_receipts`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_receipts` (
  `id` varchar(64) NOT NULL,
  `fingerprint` varchar(64) NOT NULL,
  `reply` text NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_receipts_createdAt` (`createdAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_receipts` WRITE;
/*!40000 ALTER TABLE `checkin_receipts` DISABLE KEYS */;
INSERT INTO `checkin_receipts` VALUES
('kuQKUGgwKCwWMXM801Equ5kjqjH_F85VB5O6AltPz-0','T4ftEvOEGPNx7DOYmEb5HVCfpYEJr9p0pZt0RJcw2NE','{\"status\":201,\"body\":{\"success\":true,\"message\":\"Checked in.\",\"checkInId\":\"01a2cb3a-a5e4-715e-8f68-b9f173e29171\",\"timestamp\":\"2026-12-31T08:32:28.132Z\",\"room\":{\"id\":\"01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806\"},\"student\":{\"id\":\"01a2cb3a-a1b2-748f-a11d-45ba22cda548\"}}}',1798705948132);
/*!40000 ALTER TABLE `checkin_receipts` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_refusals`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_refusals` (
  `id` varchar(64) NOT NULL,
  `reason` varchar(32) NOT NULL,
  `direction` varchar(3) NOT NULL,
  `method` varchar(16) DEFAULT NULL,
  `offline` tinyint(1) NOT NULL,
  `roomId` varchar(64) DEFAULT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `credentialId` varchar(64) DEFAULT NULL,
  `guesser` varchar(80) DEFAULT NULL,
  `refusedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_refusals_roomId_id` (`roomId`,`id`),
  KEY `checkin_refusals_studentId` (`studentId`),
  KEY `checkin_refusals_guesser_refusedAt` (`guesser`,`refusedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_refusals` WRITE;
/*!40000 ALTER TABLE `checkin_refusals` DISABLE KEYS */;
INSERT INTO `checkin_refusals` VALUES
('01a2cb3a-a605-712b-b7ba-a866184c731f','student_not_found','in','MATRICULA',0,'01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',NULL,'01a2cb3a-a357-72c0-8ecd-b3f00aa3c562','01a2cb3a-a357-72c0-8ecd-b3f00aa3c562:MATRICULA',1798705948165);
/*!40000 ALTER TABLE `checkin_refusals` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_revocations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_revocations` (
  `id` varchar(64) NOT NULL,
  `revokedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_revocations` WRITE;
/*!40000 ALTER TABLE `checkin_revocations` DISABLE KEYS */;
INSERT INTO `checkin_revocations` VALUES
('01a2cb3a-a376-708c-b920-6c6ccdfd5ab1',1798705947544);
/*!40000 ALTER TABLE `checkin_revocations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_room_versions`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_room_versions` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `roomId` varchar(64) NOT NULL,
  `state` text NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_room_versions_roomId` (`roomId`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_room_versions` WRITE;
/*!40000 ALTER TABLE `checkin_room_versions` DISABLE KEYS */;
INSERT INTO `checkin_room_versions` VALUES
(1,'01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806','{\"roomId\":\"01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806\",\"code\":\"A-101\",\"capacity\":2,\"type\":\"CLASSROOM\",\"building\":\"Bloco Ação\",\"timeZone\":\"America/Sao_Paulo\",\"openingHours\":null,\"closed\":false,\"version\":1,\"deleted\":false,\"changedAt\":\"2026-12-31T08:32:26.851Z\"}'),
(2,'01a2cb3a-a175-7199-a496-38d24a84df3d','{\"roomId\":\"01a2cb3a-a175-7199-a496-38d24a84df3d\",\"code\":\"LAB-1\",\"capacity\":40,\"type\":\"LABORATORY\",\"building\":null,\"timeZone\":\"America/Sao_Paulo\",\"openingHours\":[{\"days\":[\"sat\"],\"opens\":\"20:00\",\"closes\":\"02:00\"}],\"closed\":false,\"version\":1,\"deleted\":false,\"changedAt\":\"2026-12-31T08:32:26.997Z\"}');
/*!40000 ALTER TABLE `checkin_room_versions` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_rooms`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_rooms` (
  `id` varchar(64) NOT NULL,
  `code` varchar(64) NOT NULL,
  `capacity` int(11) NOT NULL,
  `type` varchar(32) NOT NULL,
  `building` varchar(200) DEFAULT NULL,
  `timeZone` varchar(64) NOT NULL,
  `openingHours` text DEFAULT NULL,
  `closed` tinyint(1) NOT NULL,
  `doorCodeRequired` tinyint(1) NOT NULL,
  `occupancy` int(11) NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `code` (`code`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_rooms` WRITE;
/*!40000 ALTER TABLE `checkin_rooms` DISABLE KEYS */;
INSERT INTO `checkin_rooms` VALUES
('01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806','A-101',2,'CLASSROOM','Bloco Ação','America/Sao_Paulo',NULL,0,0,2,1798705946851,1798705946851,1),
('01a2cb3a-a175-7199-a496-38d24a84df3d','LAB-1',40,'LABORATORY',NULL,'America/Sao_Paulo','[{\"days\":[\"sat\"],\"opens\":\"20:00\",\"closes\":\"02:00\"}]',0,0,0,1798705946997,1798705946997,1);
/*!40000 ALTER TABLE `checkin_rooms` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_roster_links`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_roster_links` (
  `id` varchar(64) NOT NULL,
  `studentId` varchar(64) NOT NULL,
  `active` tinyint(1) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_roster_links_studentId` (`studentId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_roster_links` WRITE;
/*!40000 ALTER TABLE `checkin_roster_links` DISABLE KEYS */;
INSERT INTO `checkin_roster_links` VALUES
('01a2cb3a-a965-70ae-b30f-5e02dcad7cf9','01a2cb3a-a9e5-7463-a9ac-a162aa726042',1,1),
('01a2cb3a-a965-70ae-b30f-6254a07baf4e','01a2cb3a-a9e5-7463-a9ac-a739ce011103',1,1),
('01a2cb3a-a965-70ae-b30f-66003b7cdcca','01a2cb3a-a9e5-7463-a9ac-a9ed1f8c3229',1,1);
/*!40000 ALTER TABLE `checkin_roster_links` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_scans`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_scans` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `studentId` varchar(64) NOT NULL,
  `roomId` varchar(64) DEFAULT NULL,
  `direction` varchar(3) NOT NULL,
  `source` varchar(8) NOT NULL,
  `method` varchar(16) DEFAULT NULL,
  `credentialId` varchar(64) NOT NULL,
  `receiptId` varchar(64) DEFAULT NULL,
  `scannedAt` bigint(20) NOT NULL,
  `flags` varchar(255) NOT NULL,
  `ending` varchar(64) DEFAULT NULL,
  `superseded` tinyint(1) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_scans_studentId_scannedAt` (`studentId`,`scannedAt`),
  KEY `checkin_scans_scannedAt` (`scannedAt`)
) ENGINE=InnoDB AUTO_INCREMENT=5 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_scans` WRITE;
/*!40000 ALTER TABLE `checkin_scans` DISABLE KEYS */;
INSERT INTO `checkin_scans` VALUES
(1,'01a2cb3a-a1b2-748f-a11d-45ba22cda548','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806','in','staff',NULL,'root',NULL,1798525947212,'[\"corrected\"]','{\"at\":1798533147212,\"by\":\"staff\"}',0),
(3,'01a2cb3a-a1b2-748f-a11d-45ba22cda548','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806','in','live','MATRICULA','01a2cb3a-a357-72c0-8ecd-b3f00aa3c562','kuQKUGgwKCwWMXM801Equ5kjqjH_F85VB5O6AltPz-0',1798705948132,'[]',NULL,0),
(4,'01a2cb3a-a1da-751a-a7d0-61fe124d7e01','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806','in','live','MATRICULA','root',NULL,1798705954873,'[]',NULL,0);
/*!40000 ALTER TABLE `checkin_scans` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_sign_in_links`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_sign_in_links` (
  `id` varchar(64) NOT NULL,
  `role` varchar(16) NOT NULL,
  `name` varchar(200) NOT NULL,
  `roomId` varchar(64) DEFAULT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `issuerId` varchar(64) NOT NULL,
  `expiresAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_sign_in_links_studentId` (`studentId`),
  KEY `checkin_sign_in_links_expiresAt` (`expiresAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_sign_in_links` WRITE;
/*!40000 ALTER TABLE `checkin_sign_in_links` DISABLE KEYS */;
INSERT INTO `checkin_sign_in_links` VALUES
('XDpEvEcoM62YKxjLKXdXdDxs','viewer','Library',NULL,NULL,'root',1798709552057);
/*!40000 ALTER TABLE `checkin_sign_in_links` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_students`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_students` (
  `id` varchar(64) NOT NULL,
  `matricula` varchar(64) NOT NULL,
  `name` varchar(200) NOT NULL,
  `cpf` varchar(11) DEFAULT NULL,
  `email` varchar(254) DEFAULT NULL,
  `card` varchar(128) DEFAULT NULL,
  `badge` varchar(16) DEFAULT NULL,
  `active` tinyint(1) NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `matricula` (`matricula`),
  UNIQUE KEY `cpf` (`cpf`),
  UNIQUE KEY `card` (`card`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_students` WRITE;
/*!40000 ALTER TABLE `checkin_students` DISABLE KEYS */;
INSERT INTO `checkin_students` VALUES
('01a2cb3a-a1b2-748f-a11d-45ba22cda548','0012345','João 李 🎓','52998224725',NULL,NULL,NULL,1,1798705947058,1798705947058,1),
('01a2cb3a-a1da-751a-a7d0-61fe124d7e01','12345','Ana Li',NULL,NULL,'00AB12',NULL,1,1798705947098,1798705947098,1),
('01a2cb3a-a207-774b-b090-7c0f1427bbdf','late','Ana Li',NULL,NULL,NULL,'d2ec298dec49',1,1798705947143,1798705947143,1),
('01a2cb3a-a9e5-7463-a9ac-a162aa726042','0000001','João Li',NULL,'s0000001@campus.example',NULL,NULL,1,1798705949157,1798705949157,1),
('01a2cb3a-a9e5-7463-a9ac-a739ce011103','0000002','Mei Conceição',NULL,'s0000002@campus.example',NULL,NULL,1,1798705949157,1798705949157,1),
('01a2cb3a-a9e5-7463-a9ac-a9ed1f8c3229','0000003','Luís D\'Ávila',NULL,'s0000003@campus.example',NULL,NULL,1,1798705949157,1798705949157,1);
/*!40000 ALTER TABLE `checkin_students` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_tokens`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_tokens` (
  `id` varchar(64) NOT NULL,
  `role` varchar(16) NOT NULL,
  `name` varchar(200) NOT NULL,
  `roomId` varchar(64) DEFAULT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `createdAt` bigint(20) NOT NULL,
  `revokedAt` bigint(20) DEFAULT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_tokens_roomId` (`roomId`),
  KEY `checkin_tokens_studentId` (`studentId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_tokens` WRITE;
/*!40000 ALTER TABLE `checkin_tokens` DISABLE KEYS */;
INSERT INTO `checkin_tokens` VALUES
('01a2cb3a-a357-72c0-8ecd-b3f00aa3c562','kiosk','kiosk','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',NULL,1798705947479,NULL,1),
('01a2cb3a-a376-708c-b920-6c6ccdfd5ab1','staff','staff',NULL,NULL,1798705947510,1798705947544,2);
/*!40000 ALTER TABLE `checkin_tokens` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_tombstones`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_tombstones` (
  `id` varchar(64) NOT NULL,
  `erasureId` varchar(64) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `checkin_tombstones_erasureId` (`erasureId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_tombstones` WRITE;
/*!40000 ALTER TABLE `checkin_tombstones` DISABLE KEYS */;
INSERT INTO `checkin_tombstones` VALUES
('aAzdQ2Wopb0MJbz-PeRAP1IOblhpQYrH3VcmTDTHbB8','01a2cb3a-a226-7671-a9e5-aab1f85262ab');
/*!40000 ALTER TABLE `checkin_tombstones` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `checkin_visits`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `checkin_visits` (
  `id` varchar(64) NOT NULL,
  `studentId` varchar(64) DEFAULT NULL,
  `roomId` varchar(64) NOT NULL,
  `checkedInAt` bigint(20) NOT NULL,
  `checkedOutAt` bigint(20) DEFAULT NULL,
  `closedBy` varchar(32) DEFAULT NULL,
  `flags` varchar(255) NOT NULL,
  `voided` tinyint(1) NOT NULL,
  `stayUntil` bigint(20) NOT NULL,
  `dueAt` bigint(20) DEFAULT NULL,
  `openStudentId` varchar(64) DEFAULT NULL,
  `eventTime` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `openStudentId` (`openStudentId`),
  KEY `checkin_visits_studentId_checkedInAt` (`studentId`,`checkedInAt`),
  KEY `checkin_visits_roomId_checkedOutAt` (`roomId`,`checkedOutAt`),
  KEY `checkin_visits_dueAt` (`dueAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `checkin_visits` WRITE;
/*!40000 ALTER TABLE `checkin_visits` DISABLE KEYS */;
INSERT INTO `checkin_visits` VALUES
('01a2cb3a-a276-77c1-9f92-6c7d2d0506c4','01a2cb3a-a1b2-748f-a11d-45ba22cda548','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',1798525947212,1798533147212,'staff','[\"corrected\"]',0,1798569147212,NULL,NULL,1798705947253,1),
('01a2cb3a-a2c2-70b4-9492-d31ad549373e',NULL,'01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',1798525947212,1798533147212,'staff','[\"corrected\"]',0,1798569147212,NULL,NULL,1798705947390,2),
('01a2cb3a-a5e4-715e-8f68-b9f173e29171','01a2cb3a-a1b2-748f-a11d-45ba22cda548','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',1798705948132,NULL,NULL,'[]',0,1798749148132,1798749148132,'01a2cb3a-a1b2-748f-a11d-45ba22cda548',1798705948132,1),
('01a2cb3a-c039-701b-b143-59737b50369f','01a2cb3a-a1da-751a-a7d0-61fe124d7e01','01a2cb3a-a0e6-71c2-bb7e-7c9e02b1c806',1798705954873,NULL,NULL,'[]',0,1798749154873,1798749154873,'01a2cb3a-a1da-751a-a7d0-61fe124d7e01',1798705954873,1);
/*!40000 ALTER TABLE `checkin_visits` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_accounts`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_accounts` (
  `id` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `account` varchar(128) NOT NULL,
  `fields` text NOT NULL,
  `failures` int(11) NOT NULL,
  `probeAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_accounts_connectionId_account` (`connectionId`,`account`),
  KEY `sync_accounts_connectionId_failures` (`connectionId`,`failures`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_accounts` WRITE;
/*!40000 ALTER TABLE `sync_accounts` DISABLE KEYS */;
INSERT INTO `sync_accounts` VALUES
('F2zEVJ54ZhKw1FMHKfSRVZKuG0t','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','01900001000155','{\"name\":\"Empresa 1 Ltda\"}',0,0),
('HCRVjl-Y4GwMfGoFOSK3-3zuq0l','01a2cb3a-b562-722a-9548-c6b248145bf8','d','{}',0,0),
('Kvtt4EFtgxawSA2H95f-NpXcwVI','01a2cb3a-a721-7630-a820-a4073e88ff74','default','{}',0,0),
('P9Cszhz8dlWibj7iONh5Ch2Kh9-','01a2cb3a-b562-722a-9548-c6b248145bf8','c','{}',0,0),
('S7DPiN8BaFMahV5yEKGGNy_BGlc','01a2cb3a-b562-722a-9548-c6b248145bf8','b','{}',0,0),
('l78fPfDlzJt5VSZcwZfKmxhqcuN','01a2cb3a-b562-722a-9548-c6b248145bf8','a','{}',0,0);
/*!40000 ALTER TABLE `sync_accounts` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_activity`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_activity` (
  `id` varchar(64) NOT NULL,
  `totals` text NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_activity` WRITE;
/*!40000 ALTER TABLE `sync_activity` DISABLE KEYS */;
INSERT INTO `sync_activity` VALUES
('4XT9IteliWqvlkbEdOZHj1XgPtb','{\"connection\":\"fiscal\",\"hour\":\"2026-12-31T08:00:00.000Z\",\"calls\":12,\"throttles\":0,\"tasks\":13,\"failures\":0,\"records\":3,\"peakQuotaRatio\":0}',1798705951419,8),
('bjRIHIT-lwvssTWNIaVgMz8eO82','{\"connection\":\"roster\",\"hour\":\"2026-12-31T08:00:00.000Z\",\"calls\":2,\"throttles\":0,\"tasks\":2,\"failures\":0,\"records\":3,\"peakQuotaRatio\":0}',1798705949207,2),
('kYJESyiu9r9Y2k92Eo5djV7vR5W','{\"connection\":\"orders\",\"hour\":\"2026-12-31T08:00:00.000Z\",\"calls\":2,\"throttles\":0,\"tasks\":2,\"failures\":0,\"records\":2,\"peakQuotaRatio\":0}',1798705955500,1);
/*!40000 ALTER TABLE `sync_activity` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_connections`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_connections` (
  `id` varchar(64) NOT NULL,
  `name` varchar(64) DEFAULT NULL,
  `connector` varchar(32) NOT NULL,
  `settings` mediumtext NOT NULL,
  `sealed` mediumtext NOT NULL,
  `credentialId` varchar(64) NOT NULL,
  `limits` text DEFAULT NULL,
  `margin` double NOT NULL,
  `retry` text DEFAULT NULL,
  `timeoutMs` int(11) DEFAULT NULL,
  `hasGivenAccounts` tinyint(1) NOT NULL,
  `pausedBecause` text DEFAULT NULL,
  `createdAt` bigint(20) NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `name` (`name`),
  KEY `sync_connections_credentialId` (`credentialId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_connections` WRITE;
/*!40000 ALTER TABLE `sync_connections` DISABLE KEYS */;
INSERT INTO `sync_connections` VALUES
('01a2cb3a-a721-7630-a820-a4073e88ff74','roster','oneroster','{\"baseUrl\":\"http://127.0.0.1:32987\",\"version\":\"1.2\",\"tokenUrl\":\"http://127.0.0.1:32987/token\",\"oauth1\":false,\"pageSize\":500,\"maxDeactivationShare\":0.2,\"fullPullEveryHours\":24}','v1.pqVN03W9TP0tn3OB.IKnl1j7YNNbcL-j55OBO2f0yZ2wTrh9pKOjwsQQuzDSr8CDBxFOkraatLD4pulSGiSCKXWnAOpmwNqgqJlzdcC3phclRg8yYJL68TEFwRVw01uFvtvjVUMUxMA.aia1oAXEyJwPQ9c7oXf0OQ','-KoXmRmkqTPw9s6yebAaHmf46jz','[]',0,NULL,NULL,0,NULL,1798705948450,1798705948494,1),
('01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','fiscal','sieg','{\"baseUrl\":\"http://127.0.0.1:37309\",\"api\":\"v1\",\"archiveDir\":\"/tmp/catraca-release-qxS7U3/fiscal/archive\",\"importDir\":\"/tmp/catraca-release-qxS7U3/fiscal/import\",\"cancelledDir\":\"/tmp/catraca-release-qxS7U3/fiscal/cancelled\",\"layout\":\"role\",\"previousMonthDays\":5,\"recheckUntilDay\":10,\"checkBy\":\"report\"}','v1.NAuJK8O_1KjO1ost.Lh05UAetdVLLHQXWqePAeZhP_XDKlXEzwFD9n5_tPI66ekKT_Ob5tUb47NNDE97Sk4IuQ9AYB7Mj8XbtPyJv6igXWT_GuLKY1XXJkl6KuLCdhzuYUqUNBtUjAgxEnTY6_r3gYzAvqtd1iulRXaEVrns.8FgURyMeWue1xsD6jOoibA','JMQ2pRnGxkIxFRaWx25k2dOodRB','[]',0,NULL,NULL,1,NULL,1798705949428,1798705949453,1),
('01a2cb3a-b562-722a-9548-c6b248145bf8','orders','http','{\"url\":\"http://127.0.0.1:11874/{account}\",\"items\":\"\",\"key\":\"id\",\"auth\":{\"kind\":\"bearer\"}}','v1.diZngvQs1Tv8PUmD.IOGIp5LZarmB5mO6cIL78l6V_UWKYzz4TikuKZjjrlOmJ_hCU6xWCiWyk_Qdw21Al3DB0YFqSDySyCCa2-r-Tnm7dzsB225Iqw.URxz5I0-UNp2L3RVeUViZQ','IIjhHm2ACdSPYgsMId0r_B1axFe','[]',0,NULL,NULL,1,NULL,1798705952098,1798705952116,1);
/*!40000 ALTER TABLE `sync_connections` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_consumer_state`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_consumer_state` (
  `id` varchar(255) NOT NULL,
  `value` varchar(64) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_consumer_state` WRITE;
/*!40000 ALTER TABLE `sync_consumer_state` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_consumer_state` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_dead_letters`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_dead_letters` (
  `id` varchar(64) NOT NULL,
  `topic` varchar(64) NOT NULL,
  `key` text NOT NULL,
  `payload` mediumtext NOT NULL,
  `cause` text NOT NULL,
  `failedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_dead_letters_failedAt` (`failedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_dead_letters` WRITE;
/*!40000 ALTER TABLE `sync_dead_letters` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_dead_letters` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_documents`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_documents` (
  `id` varchar(64) NOT NULL,
  `project` varchar(200) NOT NULL,
  `name` varchar(255) NOT NULL,
  `format` varchar(16) NOT NULL,
  `bytes` int(11) NOT NULL,
  `sha256` varchar(64) NOT NULL,
  `characters` int(11) NOT NULL,
  `passages` int(11) NOT NULL,
  `pagesWithoutText` mediumtext NOT NULL,
  `unreadable` varchar(255) DEFAULT NULL,
  `uploadedAt` bigint(20) NOT NULL,
  `sweepAt` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_documents_project_name` (`project`,`name`),
  KEY `sync_documents_sweepAt` (`sweepAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_documents` WRITE;
/*!40000 ALTER TABLE `sync_documents` DISABLE KEYS */;
INSERT INTO `sync_documents` VALUES
('01a2cb3a-b500-7739-9bf4-bdaabc4eb0c0','case','ação.txt','text',23,'2716202f84d8dc766277c4f2282d48da6e7c32b00b11cc70f4cbf753dc54ba33',22,1,'[]',NULL,1798705952000,NULL);
/*!40000 ALTER TABLE `sync_documents` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_erasures`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_erasures` (
  `id` varchar(64) NOT NULL,
  `lifted` tinyint(1) NOT NULL,
  `pending` tinyint(1) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_erasures_pending` (`pending`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_erasures` WRITE;
/*!40000 ALTER TABLE `sync_erasures` DISABLE KEYS */;
INSERT INTO `sync_erasures` VALUES
('01a2cb3a-a226-7671-a9e5-aab1f85262ab',0,0,1);
/*!40000 ALTER TABLE `sync_erasures` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_file_batches`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_file_batches` (
  `id` varchar(64) NOT NULL,
  `topic` varchar(64) NOT NULL,
  `state` varchar(16) NOT NULL,
  `stagingFolders` text NOT NULL,
  `moves` mediumtext NOT NULL,
  `renewedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_file_batches_topic` (`topic`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_file_batches` WRITE;
/*!40000 ALTER TABLE `sync_file_batches` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_file_batches` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_file_claims`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_file_claims` (
  `id` varchar(64) NOT NULL,
  `path` text NOT NULL,
  `owner` varchar(64) NOT NULL,
  `claimedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_file_claims` WRITE;
/*!40000 ALTER TABLE `sync_file_claims` DISABLE KEYS */;
INSERT INTO `sync_file_claims` VALUES
('5-9q1t1Vd59bL6sXpjvgELpfNyE','/tmp/catraca-release-qxS7U3/fiscal/import/35260819999999000152570010000000021000158386.xml','01a2cb3a-b080-7780-9cfa-3750aa95530b',1798705951056),
('bIBtkqxN3eJvUKB4BfyPHiXfvDi','/tmp/catraca-release-qxs7u3/fiscal/archive/empresa 1 ltda','01900001000155',1798705949759),
('vHjSSBUlv7r_pwyfYv42tXiQVB2','/tmp/catraca-release-qxS7U3/fiscal/import/35260819999999000152550010000000011000079198.xml','01a2cb3a-aff0-75f3-b1bc-c0fdba3cbc3c',1798705950870);
/*!40000 ALTER TABLE `sync_file_claims` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_ifood_grants`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_ifood_grants` (
  `id` varchar(64) NOT NULL,
  `credentialId` varchar(64) NOT NULL,
  `sealedVerifier` text NOT NULL,
  `isListed` tinyint(1) NOT NULL,
  `refusedToken` varchar(64) DEFAULT NULL,
  `refusedAt` bigint(20) NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `dueAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_ifood_grants_dueAt` (`dueAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_ifood_grants` WRITE;
/*!40000 ALTER TABLE `sync_ifood_grants` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_ifood_grants` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_ifood_readings`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_ifood_readings` (
  `id` varchar(64) NOT NULL,
  `jobId` varchar(64) NOT NULL,
  `account` varchar(128) NOT NULL,
  `feed` varchar(16) NOT NULL,
  `windowsLeft` int(11) NOT NULL,
  `windowsWithRows` int(11) NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_ifood_readings_jobId` (`jobId`),
  KEY `sync_ifood_readings_updatedAt` (`updatedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_ifood_readings` WRITE;
/*!40000 ALTER TABLE `sync_ifood_readings` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_ifood_readings` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_ifood_shops`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_ifood_shops` (
  `id` varchar(64) NOT NULL,
  `credentialId` varchar(64) NOT NULL,
  `grantId` varchar(64) NOT NULL,
  `merchant` varchar(128) NOT NULL,
  `name` varchar(255) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_ifood_shops_credentialId_id` (`credentialId`,`id`),
  KEY `sync_ifood_shops_grantId` (`grantId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_ifood_shops` WRITE;
/*!40000 ALTER TABLE `sync_ifood_shops` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_ifood_shops` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_inbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_inbox` (
  `id` varchar(64) NOT NULL,
  `handledAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_inbox_handledAt` (`handledAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_inbox` WRITE;
/*!40000 ALTER TABLE `sync_inbox` DISABLE KEYS */;
INSERT INTO `sync_inbox` VALUES
('01a2cb3a-a334-77a2-8813-04d477b13c8e',1798705947511),
('01a2cb3a-a3a4-7459-96d0-5aedfc2c4917',1798705947692);
/*!40000 ALTER TABLE `sync_inbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_job_inputs`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_job_inputs` (
  `id` varchar(64) NOT NULL,
  `input` longtext NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_job_inputs` WRITE;
/*!40000 ALTER TABLE `sync_job_inputs` DISABLE KEYS */;
INSERT INTO `sync_job_inputs` VALUES
('01a2cb3a-a7dd-77dd-8126-83dad8cb19fb','{\"allowMassDeactivation\":false}'),
('01a2cb3a-ab70-72bc-b48e-2c802af614a8','{\"months\":[\"2026-08\"]}'),
('01a2cb3a-c0c5-7716-8ab5-af2317d71b96','{\"full\":false}');
/*!40000 ALTER TABLE `sync_job_inputs` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_job_records`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_job_records` (
  `id` varchar(80) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_job_records` WRITE;
/*!40000 ALTER TABLE `sync_job_records` DISABLE KEYS */;
INSERT INTO `sync_job_records` VALUES
('01a2cb3a-a7dd-77dd-8126-83dad8cb19fb:01a2cb3a-a965-70ae-b30f-5e02dcad7cf9'),
('01a2cb3a-a7dd-77dd-8126-83dad8cb19fb:01a2cb3a-a965-70ae-b30f-6254a07baf4e'),
('01a2cb3a-a7dd-77dd-8126-83dad8cb19fb:01a2cb3a-a965-70ae-b30f-66003b7cdcca'),
('01a2cb3a-ab70-72bc-b48e-2c802af614a8:01a2cb3a-b089-72d3-8185-5648f90d05a9'),
('01a2cb3a-ab70-72bc-b48e-2c802af614a8:01a2cb3a-b13c-7233-bf18-f195e751c2c9'),
('01a2cb3a-ab70-72bc-b48e-2c802af614a8:01a2cb3a-b2a0-7403-8297-f8022f9d9b0c'),
('01a2cb3a-c0c5-7716-8ab5-af2317d71b96:01a2cb3a-c251-7588-9f48-4a9bd4a2c3c0'),
('01a2cb3a-c0c5-7716-8ab5-af2317d71b96:01a2cb3a-c251-7588-9f48-4eb9870ff008');
/*!40000 ALTER TABLE `sync_job_records` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_jobs`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_jobs` (
  `id` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `connection` varchar(64) NOT NULL,
  `project` varchar(200) DEFAULT NULL,
  `requester` varchar(64) NOT NULL,
  `traceId` varchar(32) NOT NULL,
  `queue` varchar(64) DEFAULT NULL,
  `priority` int(11) NOT NULL,
  `windowEndsAt` bigint(20) DEFAULT NULL,
  `status` varchar(32) NOT NULL,
  `stage` varchar(64) NOT NULL,
  `tally` text NOT NULL,
  `waitReason` varchar(64) DEFAULT NULL,
  `waitUntil` bigint(20) NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `startedAt` bigint(20) DEFAULT NULL,
  `finishedAt` bigint(20) DEFAULT NULL,
  `pruneAt` bigint(20) DEFAULT NULL,
  `eventTime` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  `trace` varchar(55) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_jobs_status` (`status`),
  KEY `sync_jobs_connectionId_status` (`connectionId`,`status`),
  KEY `sync_jobs_queue_status` (`queue`,`status`),
  KEY `sync_jobs_project` (`project`),
  KEY `sync_jobs_pruneAt` (`pruneAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_jobs` WRITE;
/*!40000 ALTER TABLE `sync_jobs` DISABLE KEYS */;
INSERT INTO `sync_jobs` VALUES
('01a2cb3a-a7dd-77dd-8126-83dad8cb19fb','01a2cb3a-a721-7630-a820-a4073e88ff74','roster',NULL,'root','4e0cce781d4bca36d764d809f0086467','-SkoFM7FeomE9yuJK4aSZE7Kgmw',0,NULL,'completed','reconciling','{\"open\":0,\"held\":0,\"total\":2,\"expected\":2,\"done\":2,\"failed\":0,\"created\":3,\"updated\":0,\"unchanged\":0,\"rejected\":0,\"counts\":{}}',NULL,0,1798705948637,1798705948751,1798705949184,1799310749184,1798705949184,3,'00-4e0cce781d4bca36d764d809f0086467-30452603fdf3f66a-00'),
('01a2cb3a-ab70-72bc-b48e-2c802af614a8','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','fiscal',NULL,'root','094df62d03e6061f2233753b60c36fc8','io_ZRQY_JwSgg9ZY3yvTg5Qeqcn',0,NULL,'completed','fetching','{\"open\":0,\"held\":0,\"total\":13,\"expected\":1,\"done\":13,\"failed\":0,\"created\":3,\"updated\":0,\"unchanged\":0,\"rejected\":0,\"counts\":{\"months.complete\":1}}',NULL,0,1798705949552,1798705949665,1798705951407,1799310751407,1798705951407,3,'00-094df62d03e6061f2233753b60c36fc8-25c632d275e3d647-00'),
('01a2cb3a-c0c5-7716-8ab5-af2317d71b96','01a2cb3a-b562-722a-9548-c6b248145bf8','orders',NULL,'root','4bf92f3577b34da6a3ce929d0e0e4736',NULL,0,NULL,'running','fetching','{\"open\":2,\"held\":0,\"total\":4,\"expected\":4,\"done\":2,\"failed\":0,\"created\":2,\"updated\":0,\"unchanged\":0,\"rejected\":0,\"counts\":{}}',NULL,0,1798705955013,1798705955161,NULL,NULL,1798705955177,2,'00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01');
/*!40000 ALTER TABLE `sync_jobs` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_limiter_state`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_limiter_state` (
  `id` varchar(255) NOT NULL,
  `value` mediumtext NOT NULL,
  `expiresAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_limiter_state` WRITE;
/*!40000 ALTER TABLE `sync_limiter_state` DISABLE KEYS */;
INSERT INTO `sync_limiter_state` VALUES
('limiter:marker','{\"format\":1,\"id\":\"ad676bb6f111-1798705948.737153-first\"}',253370764800000);
/*!40000 ALTER TABLE `sync_limiter_state` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_logins`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_logins` (
  `id` varchar(64) NOT NULL,
  `credentialId` varchar(64) NOT NULL,
  `sealed` mediumtext DEFAULT NULL,
  `renewAt` bigint(20) NOT NULL,
  `attemptedAt` bigint(20) NOT NULL,
  `claimedUntil` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_logins` WRITE;
/*!40000 ALTER TABLE `sync_logins` DISABLE KEYS */;
INSERT INTO `sync_logins` VALUES
('Kucr8cuOvX4xmunRMpQVro4kLzm','JMQ2pRnGxkIxFRaWx25k2dOodRB','v1.HfPGzFM5K6NuUpO7.t4n8N5Am1oFvGlqBv4romjqdM3391mRgFaRxN7UXhmGWsGcrXKY.AFUw_bZ1thxpF9ukafcq7w',1798792290005,1798705950006,0,1),
('_kM8r5S5khrvl_x_chYP4pUsEZa','-KoXmRmkqTPw9s6yebAaHmf46jz','v1.xnCztnLYWQif5JUP.6HBl4ICYWaoMPZ7t3SUl-NSy5M4RlWiaIMp8VrdeI73R7JExnQE.pdioEyEsGiPDNoWizFujhg',1798709488867,1798705948869,0,1);
/*!40000 ALTER TABLE `sync_logins` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_memories`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_memories` (
  `id` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `value` mediumtext NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_memories_connectionId` (`connectionId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_memories` WRITE;
/*!40000 ALTER TABLE `sync_memories` DISABLE KEYS */;
INSERT INTO `sync_memories` VALUES
('Ab_q3mZGkpnG1kEchvxz2RHCLau','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','{\"jobId\":\"01a2cb3a-ab70-72bc-b48e-2c802af614a8\",\"value\":1}'),
('N1bufD8GYbcnao5L0RdVmWgJUja','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','{\"jobId\":\"01a2cb3a-ab70-72bc-b48e-2c802af614a8\",\"value\":{\"serial\":0,\"state\":\"complete\"}}'),
('NdMEBBTYAnCgSBaVL1jH7vftS-d','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','{\"jobId\":\"01a2cb3a-ab70-72bc-b48e-2c802af614a8\",\"value\":1}'),
('X5bj9Y0wX5lJn6pwnPytbBAJEFD','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','[\"2026-08\"]'),
('_JePMlZmGViHS9VjTToed8aeLez','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','{\"jobId\":\"01a2cb3a-ab70-72bc-b48e-2c802af614a8\",\"value\":{\"byRole\":{\"taker\":[\"35260819999999000152570010000000021000158386\"]},\"ignored\":[],\"unreadable\":0}}'),
('gP_1K-C3ZUHWDt4X2txpDSr3BJJ','01a2cb3a-a721-7630-a820-a4073e88ff74','{\"pulledAt\":1798705948796,\"fullyPulledAt\":1798705948796}'),
('tXwnvyjHBXaihLSQHJeskHpyi1y','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','{\"jobId\":\"01a2cb3a-ab70-72bc-b48e-2c802af614a8\",\"value\":{\"byRole\":{\"recipient\":[\"35260819999999000152550010000000011000079198\"]},\"ignored\":[],\"unreadable\":0}}');
/*!40000 ALTER TABLE `sync_memories` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_migrations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_migrations` (
  `id` int(11) NOT NULL AUTO_INCREMENT,
  `timestamp` bigint(20) NOT NULL,
  `name` varchar(255) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=10 DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_migrations` WRITE;
/*!40000 ALTER TABLE `sync_migrations` DISABLE KEYS */;
INSERT INTO `sync_migrations` VALUES
(1,1798675200000,'CreateRevocations1798675200000'),
(2,1798675200001,'CreateEventTables1798675200001'),
(3,1798675200100,'CreateSyncTables1798675200100'),
(4,1798675200170,'CreateErasureTables1798675200170'),
(5,1798675200300,'CreateFileTables1798675200300'),
(6,1798675200430,'CreateIfoodTables1798675200430'),
(7,1798675200600,'CreateProjectTables1798675200600'),
(8,1798675200601,'CreateSpendingTable1798675200601'),
(9,1798701300000,'AddJobTrace1798701300000');
/*!40000 ALTER TABLE `sync_migrations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_model_spending`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_model_spending` (
  `id` varchar(64) NOT NULL,
  `input` bigint(20) NOT NULL,
  `output` bigint(20) NOT NULL,
  `holds` mediumtext NOT NULL,
  `stoppedAtCap` bigint(20) DEFAULT NULL,
  `updatedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_model_spending_updatedAt` (`updatedAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_model_spending` WRITE;
/*!40000 ALTER TABLE `sync_model_spending` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_model_spending` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_outbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_outbox` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `topic` varchar(64) NOT NULL,
  `key` varchar(64) NOT NULL,
  `payload` mediumtext NOT NULL,
  `createdAt` bigint(20) NOT NULL,
  `parkedBecause` text DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=31 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_outbox` WRITE;
/*!40000 ALTER TABLE `sync_outbox` DISABLE KEYS */;
INSERT INTO `sync_outbox` VALUES
(26,'sync.events','01a2cb3a-c0c5-7716-8ab5-af2317d71b96','{\"traceparent\":\"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01\",\"specversion\":\"1.0\",\"id\":\"01a2cb3a-c0d6-7400-9c3a-162543398968\",\"source\":\"/catraca/sync\",\"type\":\"JobChanged\",\"subject\":\"01a2cb3a-c0c5-7716-8ab5-af2317d71b96\",\"time\":\"2026-12-31T08:32:35.029Z\",\"datacontenttype\":\"application/json\",\"data\":{\"jobId\":\"01a2cb3a-c0c5-7716-8ab5-af2317d71b96\",\"connection\":\"orders\",\"status\":\"queued\",\"needsAttention\":null,\"tasks\":{\"total\":0,\"done\":0,\"failed\":0},\"records\":{\"created\":0,\"updated\":0,\"unchanged\":0,\"rejected\":0},\"version\":1}}',1798705955030,NULL),
(27,'sync.events','01a2cb3a-c0c5-7716-8ab5-af2317d71b96','{\"traceparent\":\"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01\",\"specversion\":\"1.0\",\"id\":\"01a2cb3a-c173-71b6-b1c6-463525496d48\",\"source\":\"/catraca/sync\",\"type\":\"JobChanged\",\"subject\":\"01a2cb3a-c0c5-7716-8ab5-af2317d71b96\",\"time\":\"2026-12-31T08:32:35.177Z\",\"datacontenttype\":\"application/json\",\"data\":{\"jobId\":\"01a2cb3a-c0c5-7716-8ab5-af2317d71b96\",\"connection\":\"orders\",\"status\":\"running\",\"needsAttention\":null,\"tasks\":{\"total\":4,\"done\":0,\"failed\":0},\"records\":{\"created\":0,\"updated\":0,\"unchanged\":0,\"rejected\":0},\"version\":2}}',1798705955187,NULL),
(28,'sync.events','01a2cb3a-c251-7588-9f48-4a9bd4a2c3c0','{\"traceparent\":\"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01\",\"specversion\":\"1.0\",\"id\":\"01a2cb3a-c26e-73e9-b90d-7fa20fc78d16\",\"source\":\"/catraca/sync\",\"type\":\"RecordChanged\",\"subject\":\"01a2cb3a-c251-7588-9f48-4a9bd4a2c3c0\",\"time\":\"2026-12-31T08:32:35.409Z\",\"datacontenttype\":\"application/json\",\"data\":{\"connection\":\"orders\",\"jobId\":\"01a2cb3a-c0c5-7716-8ab5-af2317d71b96\",\"kind\":\"item\",\"account\":\"a\",\"key\":\"a\",\"hash\":\"H-mTPa78wwk5oqpc38jfPDm3FoyC9wFtJrclg-rl3uE\",\"summary\":{},\"version\":1}}',1798705955438,NULL),
(29,'sync.events','01a2cb3a-c251-7588-9f48-4eb9870ff008','{\"traceparent\":\"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01\",\"specversion\":\"1.0\",\"id\":\"01a2cb3a-c26e-73e9-b90d-807f53bb6b8c\",\"source\":\"/catraca/sync\",\"type\":\"RecordChanged\",\"subject\":\"01a2cb3a-c251-7588-9f48-4eb9870ff008\",\"time\":\"2026-12-31T08:32:35.409Z\",\"datacontenttype\":\"application/json\",\"data\":{\"connection\":\"orders\",\"jobId\":\"01a2cb3a-c0c5-7716-8ab5-af2317d71b96\",\"kind\":\"item\",\"account\":\"b\",\"key\":\"b\",\"hash\":\"N3AkSvH7m3whOPDkXTl6tcOJZq8X-qiwOgTblEU6yUY\",\"summary\":{},\"version\":1}}',1798705955438,NULL),
(30,'sync.events','kYJESyiu9r9Y2k92Eo5djV7vR5W','{\"specversion\":\"1.0\",\"id\":\"01a2cb3a-c2c3-778c-ae6e-8ba2e352e0e3\",\"source\":\"/catraca/sync\",\"type\":\"QuotaUsed\",\"subject\":\"kYJESyiu9r9Y2k92Eo5djV7vR5W\",\"time\":\"2026-12-31T08:32:35.500Z\",\"datacontenttype\":\"application/json\",\"data\":{\"connection\":\"orders\",\"hour\":\"2026-12-31T08:00:00.000Z\",\"calls\":2,\"throttles\":0,\"tasks\":2,\"failures\":0,\"records\":2,\"peakQuotaRatio\":0,\"version\":1}}',1798705955523,NULL);
/*!40000 ALTER TABLE `sync_outbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_passages`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_passages` (
  `id` varchar(64) NOT NULL,
  `place` int(11) NOT NULL,
  `text` text NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_passages` WRITE;
/*!40000 ALTER TABLE `sync_passages` DISABLE KEYS */;
INSERT INTO `sync_passages` VALUES
('01a2cb3a-b500-7739-9bf4-bdaabc4eb0c0:000000',1,'A multa é de R$ 50,00.');
/*!40000 ALTER TABLE `sync_passages` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_projects`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_projects` (
  `id` varchar(64) NOT NULL,
  `name` varchar(200) NOT NULL,
  `documents` int(11) NOT NULL,
  `characters` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_projects` WRITE;
/*!40000 ALTER TABLE `sync_projects` DISABLE KEYS */;
INSERT INTO `sync_projects` VALUES
('3455gVsOggp4OqVynLQGOJARCmv','case',1,22);
/*!40000 ALTER TABLE `sync_projects` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_records`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_records` (
  `id` varchar(64) NOT NULL,
  `naturalId` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `setId` varchar(64) NOT NULL,
  `kind` varchar(64) NOT NULL,
  `account` varchar(128) NOT NULL,
  `key` varchar(255) NOT NULL,
  `hash` varchar(64) NOT NULL,
  `json` mediumtext NOT NULL,
  `updatedAt` bigint(20) NOT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `naturalId` (`naturalId`),
  KEY `sync_records_connectionId_id` (`connectionId`,`id`),
  KEY `sync_records_setId_id` (`setId`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_records` WRITE;
/*!40000 ALTER TABLE `sync_records` DISABLE KEYS */;
INSERT INTO `sync_records` VALUES
('01a2cb3a-a965-70ae-b30f-5e02dcad7cf9','yvMdeZ-EYjIp8_XiUqyKzRuIOsc','01a2cb3a-a721-7630-a820-a4073e88ff74','hnKMPiTCXNWdqVn3MJqdkQu4PMY','student','default','u-0000001','z-YtTq_Yk-Da32ygRXI1xy998BqOquM8ABNRSbi3J-k','{\"active\":true,\"email\":\"s0000001@campus.example\",\"matricula\":\"0000001\",\"name\":\"João Li\"}',1798705949029,1),
('01a2cb3a-a965-70ae-b30f-6254a07baf4e','NIMK_UjVVOqBewgdRueqhAj57UA','01a2cb3a-a721-7630-a820-a4073e88ff74','hnKMPiTCXNWdqVn3MJqdkQu4PMY','student','default','u-0000002','UaTTpfC5v0X7uZnFGGZ_JoeTLrlt7LZ283T_zVBiwjE','{\"active\":true,\"email\":\"s0000002@campus.example\",\"matricula\":\"0000002\",\"name\":\"Mei Conceição\"}',1798705949029,1),
('01a2cb3a-a965-70ae-b30f-66003b7cdcca','fxYGypqjcnoNv3fEz_OjRNqsoXn','01a2cb3a-a721-7630-a820-a4073e88ff74','hnKMPiTCXNWdqVn3MJqdkQu4PMY','student','default','u-0000003','5Z5F-cjH-i6CpDMJxBeCt59KWO7LMLzmmiEtlLJCk8E','{\"active\":true,\"email\":\"s0000003@campus.example\",\"matricula\":\"0000003\",\"name\":\"Luís D\'Ávila\"}',1798705949029,1),
('01a2cb3a-b089-72d3-8185-5648f90d05a9','ZdHjPalz6hUxiI8uTLoYXv1VLWt','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','Wd2cL4FntFzR8rLoodSzWfFFf32','document','01900001000155','35260819999999000152550010000000011000079198','gHQzDUrrQrn6ORpFzf_dFwLmPfawEep8jdvpj5hZTBw','{\"bytes\":537,\"cancelled\":false,\"issueDate\":\"2026-08-12T05:30:00-03:00\",\"issuer\":\"19999999000152\",\"kind\":\"nfe\",\"month\":\"2026-08\",\"protocolStatus\":\"100\",\"recipient\":\"01900001000155\",\"roles\":[\"recipient\"],\"sha256\":\"4b63db3c293915d4d353dacb94aff43c4c2b736467c7c6c09e364ec0bf2280b4\",\"taker\":null,\"type\":\"NFe\"}',1798705950857,1),
('01a2cb3a-b13c-7233-bf18-f195e751c2c9','h8vkXkjjbKPZYwVDJ5Pgm4KCW5W','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','Wd2cL4FntFzR8rLoodSzWfFFf32','document','01900001000155','35260819999999000152570010000000021000158386','8YqycsF-HHMUlnTX2rfT0hCgerbRWoQJuwHkjzpR3uM','{\"bytes\":641,\"cancelled\":false,\"issueDate\":\"2026-08-23T10:30:00-03:00\",\"issuer\":\"19999999000152\",\"kind\":\"cte\",\"month\":\"2026-08\",\"protocolStatus\":\"100\",\"recipient\":\"01900001000155\",\"roles\":[\"taker\",\"recipient\"],\"sha256\":\"f9f96b71f58a2d2940f99f0f70e59ac184e688bffa7c6749d3412a5b56cb6200\",\"taker\":\"01900001000155\",\"type\":\"CTe\"}',1798705951036,1),
('01a2cb3a-b2a0-7403-8297-f8022f9d9b0c','_hMVM-xy9vMgA6HKWYXm81HdZMo','01a2cb3a-aaf4-76bb-90df-8d02f50bde3e','XQQNAsdjCnFgDXyvsacNVANvydV','month','01900001000155','2026-08','MZ-z7eFuhePvhyU96HpNKfLteIylhgwtGsQSpyq5hls','{\"CTe\":{\"archived\":1,\"byRole\":{\"issuer\":0,\"recipient\":0,\"taker\":1},\"cancelled\":[],\"checkedBy\":\"report\",\"expected\":1,\"extra\":[],\"ignored\":[],\"incoming\":1,\"missing\":[],\"outgoing\":0,\"shortfall\":0},\"NFe\":{\"archived\":1,\"byRole\":{\"issuer\":0,\"recipient\":1},\"cancelled\":[],\"checkedBy\":\"report\",\"expected\":1,\"extra\":[],\"ignored\":[],\"incoming\":1,\"missing\":[],\"outgoing\":0,\"shortfall\":0},\"attempts\":0,\"company\":\"Empresa 1 Ltda\",\"failedTasks\":0,\"month\":\"2026-08\",\"state\":\"complete\"}',1798705951392,1),
('01a2cb3a-c251-7588-9f48-4a9bd4a2c3c0','nJnchMpLLv-XVcRfQIpa9glP8OM','01a2cb3a-b562-722a-9548-c6b248145bf8','qp-5Ed7uTH-BZ4k3Wac6gvoDEBm','item','a','a','H-mTPa78wwk5oqpc38jfPDm3FoyC9wFtJrclg-rl3uE','{\"id\":\"a\",\"total\":10.50}',1798705955409,1),
('01a2cb3a-c251-7588-9f48-4eb9870ff008','XtBwyjWkQ5MNayEgQ43WjHatbfl','01a2cb3a-b562-722a-9548-c6b248145bf8','U4i4HDCs7i8EcByoxIj3Z4r34_X','item','b','b','N3AkSvH7m3whOPDkXTl6tcOJZq8X-qiwOgTblEU6yUY','{\"id\":\"b\",\"total\":10.50}',1798705955409,1);
/*!40000 ALTER TABLE `sync_records` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_revocations`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_revocations` (
  `id` varchar(64) NOT NULL,
  `revokedAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_revocations` WRITE;
/*!40000 ALTER TABLE `sync_revocations` DISABLE KEYS */;
INSERT INTO `sync_revocations` VALUES
('01a2cb3a-a376-708c-b920-6c6ccdfd5ab1',1798705947544);
/*!40000 ALTER TABLE `sync_revocations` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_schedules`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_schedules` (
  `id` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `definition` mediumtext NOT NULL,
  `nextRunAt` bigint(20) NOT NULL,
  `lastJobId` varchar(64) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_schedules_connectionId` (`connectionId`),
  KEY `sync_schedules_nextRunAt` (`nextRunAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_schedules` WRITE;
/*!40000 ALTER TABLE `sync_schedules` DISABLE KEYS */;
INSERT INTO `sync_schedules` VALUES
('v1FjyRjMpqAj6cEXNZvEpAkPipl','01a2cb3a-b562-722a-9548-c6b248145bf8','{\"timeZone\":\"America/Sao_Paulo\",\"name\":\"default\",\"cron\":\"0 6 29 2 *\"}',1835427600000,NULL);
/*!40000 ALTER TABLE `sync_schedules` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_tasks`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_tasks` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `jobId` varchar(64) NOT NULL,
  `account` varchar(128) NOT NULL,
  `step` varchar(64) NOT NULL,
  `params` mediumtext DEFAULT NULL,
  `label` varchar(255) DEFAULT NULL,
  `onceId` varchar(64) DEFAULT NULL,
  `groupId` varchar(64) NOT NULL,
  `afterGroup` tinyint(1) NOT NULL,
  `turn` bigint(20) NOT NULL,
  `state` varchar(16) NOT NULL,
  `dueAt` bigint(20) NOT NULL,
  `attempts` int(11) NOT NULL,
  `throttles` int(11) NOT NULL,
  `cause` text DEFAULT NULL,
  `version` int(11) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `onceId` (`onceId`),
  KEY `sync_tasks_jobId_state_turn` (`jobId`,`state`,`turn`),
  KEY `sync_tasks_state_dueAt` (`state`,`dueAt`),
  KEY `sync_tasks_groupId_state` (`groupId`,`state`)
) ENGINE=InnoDB AUTO_INCREMENT=23 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_tasks` WRITE;
/*!40000 ALTER TABLE `sync_tasks` DISABLE KEYS */;
INSERT INTO `sync_tasks` VALUES
(15,'01a2cb3a-ab70-72bc-b48e-2c802af614a8','01900001000155','reconcile','{\"round\":0,\"serial\":0,\"scope\":{\"taxId\":\"01900001000155\",\"folder\":\"Empresa 1 Ltda\",\"month\":\"2026-08\",\"attempt\":1}}','Empresa 1 Ltda 2026-08: reconciliation','loxU5W1QmxbvX77jrbD88VsBeyF','GP_O4gvbDxCcKyn0xqxNreBTMs7gqEKiHz7RcHCHw9d2P2R3p39zdT',1,12,'done',1798705951389,0,0,NULL,3),
(21,'01a2cb3a-c0c5-7716-8ab5-af2317d71b96','c','start',NULL,NULL,NULL,'r8pJu3Mruv6UVQNkZ-Fwszm4Vnk',0,2,'running',1798705970228,0,0,NULL,2),
(22,'01a2cb3a-c0c5-7716-8ab5-af2317d71b96','d','start',NULL,NULL,NULL,'Yrb8CQ3B0rXxiLBhmSSxcNxfa4c',0,2,'running',1798705970228,0,0,NULL,2);
/*!40000 ALTER TABLE `sync_tasks` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_tombstones`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_tombstones` (
  `id` varchar(64) NOT NULL,
  `hash` varchar(64) NOT NULL,
  `erasureId` varchar(64) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_tombstones_hash` (`hash`),
  KEY `sync_tombstones_erasureId` (`erasureId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_tombstones` WRITE;
/*!40000 ALTER TABLE `sync_tombstones` DISABLE KEYS */;
INSERT INTO `sync_tombstones` VALUES
('oeLUmdmkJu-Qwb0jI7RFPKHRQ-I','aAzdQ2Wopb0MJbz-PeRAP1IOblhpQYrH3VcmTDTHbB8','01a2cb3a-a226-7671-a9e5-aab1f85262ab');
/*!40000 ALTER TABLE `sync_tombstones` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sync_webhook_calls`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sync_webhook_calls` (
  `id` varchar(64) NOT NULL,
  `connectionId` varchar(64) NOT NULL,
  `body` text NOT NULL,
  `attempts` int(11) NOT NULL,
  `dueAt` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sync_webhook_calls_dueAt` (`dueAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sync_webhook_calls` WRITE;
/*!40000 ALTER TABLE `sync_webhook_calls` DISABLE KEYS */;
/*!40000 ALTER TABLE `sync_webhook_calls` ENABLE KEYS */;
UNLOCK TABLES;
/*!40103 SET TIME_ZONE=@OLD_TIME_ZONE */;

/*!40101 SET SQL_MODE=@OLD_SQL_MODE */;
/*!40014 SET FOREIGN_KEY_CHECKS=@OLD_FOREIGN_KEY_CHECKS */;
/*!40014 SET UNIQUE_CHECKS=@OLD_UNIQUE_CHECKS */;
/*!40101 SET CHARACTER_SET_CLIENT=@OLD_CHARACTER_SET_CLIENT */;
/*!40101 SET CHARACTER_SET_RESULTS=@OLD_CHARACTER_SET_RESULTS */;
/*!40101 SET COLLATION_CONNECTION=@OLD_COLLATION_CONNECTION */;
/*!40111 SET SQL_NOTES=@OLD_SQL_NOTES */;

