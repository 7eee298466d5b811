//! A whole history as one JSON file, which any host can write and read.

use base::error::{Error, Result};
use base::text::text;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{Opening, Sitting, Submission, Version};

const FORMAT: &str = "simjudge-history";
const VERSION: u64 = 1;
pub const MOST_ARCHIVE_BYTES: usize = 512 << 20;

#[derive(Default, Serialize, Deserialize)]
pub struct Archive {
    /// Oldest first, as are the others.
    pub judgements: Vec<Submission>,
    pub drafts: Vec<ArchivedDraft>,
    pub openings: Vec<Opening>,
    pub sittings: Vec<Sitting>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ArchivedDraft {
    pub problem: String,
    pub kind: String,
    pub is_latest: bool,
    pub version: Version,
}

/// How many things an import added.
#[derive(Default, Serialize)]
pub struct Added {
    pub judgements: usize,
    pub drafts: usize,
    pub sittings: usize,
}

impl Added {
    pub fn sentence(&self) -> base::text::Text {
        let Self { judgements, drafts, sittings } = self;
        text!(
            "Imported. New judgements: {judgements}. New versions of drafts: {drafts}. New mock exams: {sittings}.",
            "가져왔습니다. 새 채점 기록 {judgements}개, 작성 중이던 코드와 입력 {drafts}개, 모의고사 {sittings}개."
        )
    }
}

/// It is of the values, so an editor may change the line breaks and the encoding.
fn checksum(content: &Value) -> String {
    Sha256::digest(content.to_string()).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Archive {
    pub fn to_text(&self) -> String {
        let content = json!(self);
        format!(r#"{{"format":"{FORMAT}","version":{VERSION},"sha256":"{}","content":{content}}}"#, checksum(&content))
            + "\n"
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MOST_ARCHIVE_BYTES {
            let most = MOST_ARCHIVE_BYTES >> 20;
            return Err(Error::usage(text!(
                "a history may hold at most {most} MB",
                "기록 파일은 {most} MB를 넘을 수 없습니다"
            )));
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let foreign = || {
            Error::usage(text!(
                "this is not a history of simjudge, so nothing was imported",
                "simjudge의 기록 파일이 아니어서 아무것도 가져오지 않았습니다"
            ))
        };
        let damaged = |cause: &dyn std::fmt::Display| {
            Error::usage(text!(
                "this history is damaged ({cause}), so nothing was imported",
                "손상된 기록 파일이어서({cause}) 아무것도 가져오지 않았습니다"
            ))
        };
        let mut whole: Value = match serde_json::from_str(&text) {
            Ok(whole) => whole,
            Err(cause) if text.contains(FORMAT) => return Err(damaged(&cause)),
            Err(_) => return Err(foreign()),
        };
        match (whole["format"].as_str(), whole["version"].as_u64()) {
            (Some(FORMAT), Some(VERSION)) => {}
            (Some(FORMAT), Some(version @ 2..)) => {
                return Err(Error::usage(text!(
                    "a newer simjudge wrote this history (format {version}), so nothing was imported. Update simjudge",
                    "더 최신 버전의 simjudge가 만든 기록(형식 {version})이어서 아무것도 가져오지 않았습니다. simjudge를 업데이트하세요"
                )));
            }
            _ => return Err(foreign()),
        }
        if whole["sha256"] != checksum(&whole["content"]) {
            return Err(damaged(&"SHA-256"));
        }
        let archive: Self = serde_json::from_value(whole["content"].take()).map_err(|cause| damaged(&cause))?;
        if archive.sittings.iter().any(|sitting| sitting.open >= sitting.papers.len()) {
            return Err(damaged(&"sittings"));
        }
        Ok(archive)
    }
}
